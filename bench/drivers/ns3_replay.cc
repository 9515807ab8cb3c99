// ns3_replay EPISODE...: sends each packet that PacketExport wrote, at its picosecond and with its size on the wire.
// Prints the counts, and each flow's mean delay in seconds.
#include <fstream>
#include <iomanip>
#include <iostream>

#include "ns3_network.h"

namespace {

uint64_t offered = 0, delivered = 0, dropped = 0, hops = 0;
std::vector<double> meanDelays;

class Episode {
 public:
  explicit Episode(std::istream& in) : in_(in), network_(Read(), MakeCallback(&Episode::Receive, this)) {
    uint64_t edges = Read(), flows = Read();
    end_ = Read();
    for (uint64_t edge = 0; edge < edges; edge++) {
      uint64_t u = Read(), v = Read(), rate = Read(), delay = Read(), buffer = Read();
      network_.AddEdge(u, v, rate, PicoSeconds(delay), buffer - 1);
    }
    for (uint64_t flow = 0; flow < flows; flow++) {
      std::vector<uint32_t> path(Read());
      for (uint32_t& node : path) node = Read();
      flows_.push_back({network_.AddFlow(path)});
    }
  }

  void Run() {
    Simulator::Stop(PicoSeconds(end_));
    AwaitOffer();
    Simulator::Run();
    hops += network_.Hops();
    dropped += network_.Dropped();
    for (const Flow& flow : flows_) meanDelays.push_back(flow.picoseconds / 1e12 / flow.delivered);
  }

 private:
  // Far more than are ever in flight. A packet's place is its id, modulo this.
  static constexpr size_t kRemembered = 1 << 20;

  struct Flow {
    Ptr<Socket> sender;
    double picoseconds = 0;
    uint64_t delivered = 0;
  };

  struct Offer {
    uint64_t tick;
    uint32_t flow, bytes;
  };

  uint64_t Read() {
    uint64_t number;
    in_.read(reinterpret_cast<char*>(&number), sizeof number);
    return number;
  }

  // Only the next offer is scheduled, which keeps ns-3's event queue small.
  void AwaitOffer() {
    next_.tick = Read();
    if (next_.tick < end_) {
      uint64_t word = Read();
      next_.flow = word >> 32;
      next_.bytes = static_cast<uint32_t>(word);
      Simulator::Schedule(PicoSeconds(next_.tick) - Simulator::Now(), &Episode::Send, this);
    }
  }

  void Send() {
    Ptr<Packet> packet = Create<Packet>(next_.bytes - kHeaderBytes);
    offers_[packet->GetUid() % kRemembered] = next_;
    offered += flows_[next_.flow].sender->Send(packet) > 0;
    AwaitOffer();
  }

  void Receive(Ptr<Socket> socket) {
    const Offer& offer = offers_[socket->Recv()->GetUid() % kRemembered];
    flows_[offer.flow].picoseconds += Simulator::Now().GetPicoSeconds() - offer.tick;
    flows_[offer.flow].delivered++;
    delivered++;
  }

  std::istream& in_;
  Network network_;
  uint64_t end_;
  std::vector<Flow> flows_;
  Offer next_;
  std::vector<Offer> offers_ = std::vector<Offer>(kRemembered);
};

}  // namespace

int main(int argc, char** argv) {
  Time::SetResolution(Time::PS);
  for (int i = 1; i < argc; i++) {
    std::ifstream in(argv[i], std::ios::binary);
    in.exceptions(std::ios::failbit);
    Episode(in).Run();
    Simulator::Destroy();
  }
  std::cout << std::setprecision(12) << "{\"hops\": " << hops << ", \"offered\": " << offered
            << ", \"delivered\": " << delivered << ", \"dropped\": " << dropped << ", \"delays\": [";
  for (size_t flow = 0; flow < meanDelays.size(); flow++) std::cout << (flow ? ", " : "") << meanDelays[flow];
  std::cout << "]}\n";
}
