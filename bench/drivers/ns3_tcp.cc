// ns3_tcp SACK EPISODE...: runs the transfers that TransferExport wrote over ns-3's own TCP, and prints a line for each episode.
// SACK is true or false. netloom has no handshake, so each connection is opened before its transfer starts.
#include <algorithm>
#include <fstream>
#include <iostream>

#include "ns3_network.h"

namespace {

constexpr uint16_t kPort = 80;
constexpr uint32_t kBufferBytes = 1 << 30, kChunkBytes = 1 << 20;

template <typename T = int64_t>
T Read(std::istream& in) {
  T value;
  in >> value;
  return value;
}

struct Settings {
  bool marks;
  Time end;
  Time lead;  // from a connection's first SYN to its transfer: enough to send it four times
};

// TcpLinuxReno is NewReno that counts acknowledged segments, as netloom does, and not acknowledgements.
Settings Configure(std::istream& in) {
  const std::map<std::string, std::string> kinds = {
      {"NEWRENO", "ns3::TcpLinuxReno"}, {"CUBIC", "ns3::TcpCubic"}, {"DCTCP", "ns3::TcpDctcp"}};
  auto transport = Read<std::string>(in);
  Config::SetDefault("ns3::TcpL4Protocol::SocketType", StringValue(kinds.at(transport)));
  Config::SetDefault("ns3::TcpL4Protocol::RecoveryType", StringValue("ns3::TcpClassicRecovery"));
  Config::SetDefault("ns3::TcpSocket::SegmentSize", UintegerValue(Read(in)));
  Config::SetDefault("ns3::TcpSocket::InitialCwnd", UintegerValue(Read(in)));
  Time minRto = PicoSeconds(Read(in));
  Config::SetDefault("ns3::TcpSocketBase::MinRto", TimeValue(minRto));
  Config::SetDefault("ns3::TcpSocket::ConnTimeout", TimeValue(minRto));
  Config::SetDefault("ns3::TcpSocket::DelAckCount", UintegerValue(Read(in)));
  Config::SetDefault("ns3::TcpSocket::DelAckTimeout", TimeValue(PicoSeconds(Read(in))));
  Config::SetDefault("ns3::TcpSocket::SndBufSize", UintegerValue(kBufferBytes));
  Config::SetDefault("ns3::TcpSocket::RcvBufSize", UintegerValue(kBufferBytes));
  Config::SetDefault("ns3::TcpSocket::DataRetries", UintegerValue(100));
  Config::SetDefault("ns3::TcpSocketBase::ClockGranularity", TimeValue(NanoSeconds(1)));
  Config::SetDefault("ns3::TcpSocketBase::MaxSegLifetime", DoubleValue(1e-4));
  Config::SetDefault("ns3::TcpSocketBase::Timestamp", BooleanValue(false));
  Config::SetDefault("ns3::TcpCubic::HyStart", BooleanValue(false));
  return {transport == "DCTCP", PicoSeconds(Read(in)), Min(8 * minRto, MilliSeconds(100))};
}

class Transfer {
 public:
  Transfer(Time start, uint32_t flow, int64_t bytes, Time alone) : start(start), flow(flow), bytes_(bytes), alone_(alone) {}

  void Connected(Ptr<Socket>) { connectedInTime = Simulator::Now() <= start; }

  void Send(Ptr<Socket> socket) {
    socket->SetSendCallback(MakeCallback(&Transfer::HasRoom, this));
    socket->TraceConnectWithoutContext("Tx", MakeCallback(&Transfer::Count, this));
    if (bytes_ < 0) {
      HasRoom(socket, socket->GetTxAvailable());
    } else {
      socket->Send(Create<Packet>(bytes_));
    }
  }

  void Receive(Ptr<Socket> socket) {
    while (socket->GetRxAvailable() > 0) received += socket->Recv()->GetSize();
    if (received == bytes_ && slowdown == 0) slowdown = ((Simulator::Now() - start) / alone_).GetDouble();
  }

  Time start;
  uint32_t flow;
  int64_t received = 0, retransmissions = 0;
  double slowdown = 0;
  bool connectedInTime = false;

 private:
  void Count(Ptr<const Packet> data, const TcpHeader& header, Ptr<const TcpSocketBase>) {
    retransmissions += data->GetSize() > 0 && header.GetSequenceNumber() < fresh_;
    fresh_ = std::max(fresh_, header.GetSequenceNumber() + data->GetSize());
  }

  // An endless transfer always has far more to send than any window takes. Another closes once all is acknowledged.
  void HasRoom(Ptr<Socket> socket, uint32_t room) {
    if (bytes_ < 0) {
      while (kBufferBytes - socket->GetTxAvailable() < 16 * kChunkBytes) socket->Send(Create<Packet>(kChunkBytes));
    } else if (room == kBufferBytes) {
      socket->SetSendCallback(MakeNullCallback<void, Ptr<Socket>, uint32_t>());
      Simulator::ScheduleNow([socket] { socket->Close(); });
    }
  }

  int64_t bytes_;
  Time alone_;
  SequenceNumber32 fresh_;
};

class Episode {
 public:
  explicit Episode(std::istream& in) : settings_(Configure(in)), network_(Read(in), {}) {
    for (int64_t edges = Read(in); edges > 0; edges--) {
      int64_t u = Read(in), v = Read(in), rate = Read(in), delay = Read(in), buffer = Read(in), ecn = Read(in);
      network_.AddEdge(u, v, rate, PicoSeconds(delay), buffer - 1, settings_.marks ? ecn - 1 : 0);
      links_.insert(links_.end(), 2, {static_cast<double>(rate)});
    }
    paths_.resize(Read(in));
    for (auto& path : paths_) {
      path.resize(Read(in));
      for (uint32_t& node : path) node = Read(in);
      network_.AddRoute(path);
      if (listening_.insert(path.back()).second) Listen(path.back());
    }
    for (int64_t start, flow, bytes, alone; in >> start >> flow >> bytes >> alone;) {
      transfers_.emplace_back(settings_.lead + PicoSeconds(start), flow, bytes, PicoSeconds(alone));
    }
    std::sort(transfers_.begin(), transfers_.end(), [](auto& a, auto& b) { return a.start < b.start; });
  }

  void Run() {
    Simulator::Stop(settings_.lead + settings_.end);
    Await(0);
    Simulator::Schedule(settings_.lead, &Episode::Sample, this);
    Simulator::Run();
  }

  void Print() const {
    int64_t delivered = 0, retransmissions = 0, late = 0;
    std::string slowdowns;
    for (const Transfer& transfer : transfers_) {
      delivered += transfer.received;
      late += !transfer.connectedInTime;
      retransmissions += transfer.retransmissions;
      if (transfer.slowdown > 0) slowdowns += (slowdowns.empty() ? "" : ", ") + std::to_string(transfer.slowdown);
    }
    double queue = 0;
    for (size_t link = 0; link < links_.size(); link++) {
      double sending = 8.0 * network_.SentBytes(link) / links_[link].rate / settings_.end.GetSeconds();
      queue = std::max(queue, links_[link].waiting / kSamples + sending);
    }
    std::cout << "{\"hops\": " << network_.Hops() << ", \"transfers\": " << transfers_.size() << ", \"late\": " << late
              << ", \"delivered_bytes\": " << delivered << ", \"retransmissions\": " << retransmissions
              << ", \"dropped\": " << network_.Dropped() << ", \"queue\": " << queue << ", \"slowdowns\": [" << slowdowns
              << "]}" << std::endl;
  }

 private:
  static constexpr int kSamples = 10007;

  struct Link {
    double rate;
    double waiting = 0;
  };

  void Listen(uint32_t node) {
    Ptr<Socket> socket = Socket::CreateSocket(network_.NodeAt(node), TcpSocketFactory::GetTypeId());
    socket->Bind(InetSocketAddress(Ipv4Address::GetAny(), kPort));
    socket->Listen();
    socket->SetAcceptCallback(MakeNullCallback<bool, Ptr<Socket>, const Address&>(), MakeCallback(&Episode::Accept, this));
  }

  void Accept(Ptr<Socket> socket, const Address& from) {
    socket->SetRecvCallback(MakeCallback(&Transfer::Receive, bySender_.at(Key(from))));
    socket->ShutdownSend();  // closes in answer to the sender's FIN
  }

  // Only the next connection is scheduled, which keeps ns-3's event queue small.
  void Await(size_t next) {
    if (next < transfers_.size()) {
      Simulator::Schedule(transfers_[next].start - settings_.lead - Simulator::Now(), &Episode::Connect, this, next);
    }
  }

  void Connect(size_t next) {
    Transfer& transfer = transfers_[next];
    const auto& path = paths_[transfer.flow];
    Ptr<Socket> socket = Socket::CreateSocket(network_.NodeAt(path.front()), TcpSocketFactory::GetTypeId());
    socket->SetConnectCallback(MakeCallback(&Transfer::Connected, &transfer), {});
    socket->Connect(InetSocketAddress(network_.AddressOf(path.back()), kPort));
    Address own;
    socket->GetSockName(own);
    bySender_[Key(own)] = &transfer;
    Simulator::Schedule(settings_.lead, &Transfer::Send, &transfer, socket);
    Await(next + 1);
  }

  static uint64_t Key(const Address& address) {
    InetSocketAddress inet = InetSocketAddress::ConvertFrom(address);
    return static_cast<uint64_t>(inet.GetIpv4().Get()) << 16 | inet.GetPort();
  }

  void Sample() {
    for (size_t link = 0; link < links_.size(); link++) links_[link].waiting += network_.Waiting(link);
    Simulator::Schedule(settings_.end / kSamples, &Episode::Sample, this);
  }

  Settings settings_;
  Network network_;
  std::vector<Link> links_;
  std::vector<std::vector<uint32_t>> paths_;
  std::set<uint32_t> listening_;
  std::vector<Transfer> transfers_;
  std::map<uint64_t, Transfer*> bySender_;
};

}  // namespace

int main(int argc, char** argv) {
  Time::SetResolution(Time::PS);
  Config::SetDefault("ns3::TcpSocketBase::Sack", StringValue(argv[1]));
  for (int i = 2; i < argc; i++) {
    std::ifstream in(argv[i]);
    Episode episode(in);
    episode.Run();
    episode.Print();
    Simulator::Destroy();
  }
}
