// ns3_udp EPISODE...: sends the packets that ModelExport wrote as UDP, over the same graph and paths. A step is 1 ms.
#include <ctime>
#include <fstream>
#include <iostream>

#include "ns3_network.h"

namespace {

constexpr uint32_t kPacketBytes = 1000;
constexpr uint64_t kBitsPerSecondPerPacket = 8 * kPacketBytes * 1000;
constexpr uint32_t kBufferSteps = 4;

uint64_t offered = 0, delivered = 0, hops = 0;
std::clock_t running = 0;

class Episode {
 public:
  explicit Episode(std::istream& in) : in_(in), network_(Read(), MakeCallback(&Receive)) {
    uint32_t edges = Read(), flows = Read();
    steps_ = Read();
    for (uint32_t edge = 0; edge < edges; edge++) {
      uint32_t u = Read(), v = Read(), capacity = Read(), latency = Read();
      uint32_t waiting = 4 * kBufferSteps * capacity;  // a four-link node's buffer
      network_.AddEdge(u, v, capacity * kBitsPerSecondPerPacket, MilliSeconds(latency), waiting);
    }
    for (uint32_t flow = 0; flow < flows; flow++) {
      std::vector<uint32_t> path(Read());
      for (uint32_t& node : path) node = Read();
      senders_.push_back(network_.AddFlow(path));
    }
    arrivals_.resize(size_t{flows} * steps_);
    for (uint32_t& packets : arrivals_) packets = Read();
  }

  void Run() {
    Simulator::ScheduleNow(&Episode::Step, this, 0u);
    Simulator::Stop(MilliSeconds(steps_));
    std::clock_t began = std::clock();
    Simulator::Run();
    running += std::clock() - began;
    hops += network_.Hops();
  }

 private:
  uint32_t Read() {
    uint32_t number;
    in_ >> number;
    return number;
  }

  static void Receive(Ptr<Socket> socket) { delivered += socket->Recv() ? 1 : 0; }

  void Step(uint32_t step) {
    for (size_t flow = 0; flow < senders_.size(); flow++) {
      for (uint32_t left = arrivals_[step * senders_.size() + flow]; left > 0; left--) {
        offered += senders_[flow]->Send(Create<Packet>(kPacketBytes - kHeaderBytes)) > 0;
      }
    }
    if (step + 1 < steps_) Simulator::Schedule(MilliSeconds(1), &Episode::Step, this, step + 1);
  }

  std::istream& in_;
  Network network_;
  uint32_t steps_;
  std::vector<Ptr<Socket>> senders_;
  std::vector<uint32_t> arrivals_;
};

}  // namespace

int main(int argc, char** argv) {
  for (int i = 1; i < argc; i++) {
    std::ifstream in(argv[i]);
    in.exceptions(std::ios::failbit);
    Episode(in).Run();
    Simulator::Destroy();
  }
  std::cout << "{\"cpu\": " << static_cast<double>(running) / CLOCKS_PER_SEC << ", \"hops\": " << hops
            << ", \"offered\": " << offered << ", \"delivered\": " << delivered << "}\n";
}
