// ns3_udp EPISODE...: sends the packets that ModelExport wrote as UDP, over the same graph and paths. A step is 1 ms.
// For speed there is no tracing, IPv6, queue discipline, checksum or real payload, and only the routes that are used.
#include <ns3/core-module.h>
#include <ns3/internet-module.h>
#include <ns3/network-module.h>
#include <ns3/point-to-point-module.h>

#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <vector>

using namespace ns3;

namespace {

constexpr uint32_t kPayloadBytes = 970;  // 1,000 with the UDP, IP and PPP headers
constexpr uint64_t kBitsPerSecondPerPacket = 8 * 1000 * 1000;
constexpr uint32_t kBufferSteps = 4;
constexpr uint16_t kPort = 9;

uint64_t offered = 0, delivered = 0, hops = 0;
std::clock_t running = 0;

struct Hop {
  uint32_t interface;
  Ipv4Address gateway;
};

class Episode {
 public:
  explicit Episode(const char* file) : in_(file) {
    in_.exceptions(std::ios::failbit);
    uint32_t nodes = Read(), edges = Read(), flows = Read();
    steps_ = Read();
    nodes_.Create(nodes);
    InternetStackHelper stack;
    stack.SetIpv6StackInstall(false);
    stack.SetRoutingHelper(routing_);
    stack.Install(nodes_);
    address_.resize(nodes);
    for (uint32_t edge = 0; edge < edges; edge++) AddEdge(edge);
    for (uint32_t flow = 0; flow < flows; flow++) AddFlow();
    arrivals_.resize(size_t{flows} * steps_);
    for (uint32_t& packets : arrivals_) packets = Read();
  }

  void Run() {
    Simulator::ScheduleNow(&Episode::Step, this, 0u);
    Simulator::Stop(MilliSeconds(steps_));
    std::clock_t began = std::clock();
    Simulator::Run();
    running += std::clock() - began;
    for (const auto& queue : queues_) hops += queue->GetTotalReceivedPackets() - queue->GetNPackets();
  }

 private:
  uint32_t Read() {
    uint32_t number;
    in_ >> number;
    return number;
  }

  Ptr<Ipv4> Ip(uint32_t node) { return nodes_.Get(node)->GetObject<Ipv4>(); }

  void AddEdge(uint32_t edge) {
    uint32_t ends[] = {Read(), Read()};
    uint32_t capacity = Read(), latency = Read();
    PointToPointHelper link;
    link.DisableFlowControl();
    link.SetDeviceAttribute("DataRate", DataRateValue(DataRate(capacity * kBitsPerSecondPerPacket)));
    link.SetChannelAttribute("Delay", TimeValue(MilliSeconds(latency)));
    NetDeviceContainer devices = link.Install(nodes_.Get(ends[0]), nodes_.Get(ends[1]));
    for (uint32_t side = 0; side < 2; side++) {
      uint32_t node = ends[side], network = 0x0a000000 + 4 * edge;
      uint32_t interface = Ip(node)->AddInterface(devices.Get(side));
      address_[node] = Ipv4Address(network + 1 + side);
      Ip(node)->AddAddress(interface, Ipv4InterfaceAddress(address_[node], Ipv4Mask("/30")));
      Ip(node)->SetUp(interface);
      routing_.GetStaticRouting(Ip(node))->RemoveRoute(1);  // to the link's own network
      hop_[{node, ends[1 - side]}] = {interface, Ipv4Address(network + 2 - side)};
      queues_.push_back(DynamicCast<PointToPointNetDevice>(devices.Get(side))->GetQueue());
      queues_.back()->SetMaxSize(QueueSize(PACKETS, 4 * kBufferSteps * capacity));  // a four-link node's buffer
    }
  }

  void AddFlow() {
    std::vector<uint32_t> path(Read());
    for (uint32_t& node : path) node = Read();
    uint32_t sink = path.back();
    for (size_t i = 0; i + 1 < path.size(); i++) {
      if (routed_.insert({path[i], sink}).second) {
        const Hop& hop = hop_.at({path[i], path[i + 1]});
        routing_.GetStaticRouting(Ip(path[i]))->AddHostRouteTo(address_[sink], hop.gateway, hop.interface);
      }
    }
    if (routed_.insert({sink, sink}).second) {
      Ptr<Socket> receiver = Socket::CreateSocket(nodes_.Get(sink), UdpSocketFactory::GetTypeId());
      receiver->Bind(InetSocketAddress(Ipv4Address::GetAny(), kPort));
      receiver->SetRecvCallback(MakeCallback(&Receive));
    }
    senders_.push_back(Socket::CreateSocket(nodes_.Get(path.front()), UdpSocketFactory::GetTypeId()));
    senders_.back()->Connect(InetSocketAddress(address_[sink], kPort));
  }

  static void Receive(Ptr<Socket> socket) { delivered += socket->Recv() ? 1 : 0; }

  void Step(uint32_t step) {
    for (size_t flow = 0; flow < senders_.size(); flow++) {
      for (uint32_t left = arrivals_[step * senders_.size() + flow]; left > 0; left--) {
        offered += senders_[flow]->Send(Create<Packet>(kPayloadBytes)) > 0;
      }
    }
    if (step + 1 < steps_) Simulator::Schedule(MilliSeconds(1), &Episode::Step, this, step + 1);
  }

  std::ifstream in_;
  uint32_t steps_;
  NodeContainer nodes_;
  Ipv4StaticRoutingHelper routing_;
  std::vector<Ipv4Address> address_;
  std::map<std::pair<uint32_t, uint32_t>, Hop> hop_;
  std::set<std::pair<uint32_t, uint32_t>> routed_;
  std::vector<Ptr<Queue<Packet>>> queues_;
  std::vector<Ptr<Socket>> senders_;
  std::vector<uint32_t> arrivals_;
};

}  // namespace

int main(int argc, char** argv) {
  for (int i = 1; i < argc; i++) {
    Simulator::SetScheduler(ObjectFactory("ns3::PriorityQueueScheduler"));  // faster here than Map or Heap
    Episode(argv[i]).Run();
    Simulator::Destroy();
  }
  std::cout << "{\"cpu\": " << static_cast<double>(running) / CLOCKS_PER_SEC << ", \"hops\": " << hops
            << ", \"offered\": " << offered << ", \"delivered\": " << delivered << "}\n";
}
