// Point-to-point links with fixed paths, and UDP flows over them, for the ns-3 peers. For speed there is no tracing, IPv6,
// checksum or real payload, no queue discipline but to mark packets, and only the routes that are used.
#pragma once

#include <ns3/core-module.h>
#include <ns3/internet-module.h>
#include <ns3/network-module.h>
#include <ns3/point-to-point-module.h>
#include <ns3/traffic-control-module.h>

#include <map>
#include <set>
#include <vector>

using namespace ns3;

constexpr uint32_t kHeaderBytes = 30;  // UDP, IP and PPP

class Network {
 public:
  Network(uint32_t nodes, Callback<void, Ptr<Socket>> receive) : receive_(receive), address_(nodes) {
    Simulator::SetScheduler(ObjectFactory("ns3::PriorityQueueScheduler"));  // faster here than Map or Heap
    nodes_.Create(nodes);
    InternetStackHelper stack;
    stack.SetIpv6StackInstall(false);
    stack.SetRoutingHelper(routing_);
    stack.Install(nodes_);
  }

  // `waiting` does not count the packet that is being sent. Nor does `marksFrom`, which is 0 for no ECN.
  void AddEdge(uint32_t u, uint32_t v, uint64_t bitsPerSecond, Time delay, uint32_t waiting, uint32_t marksFrom = 0) {
    PointToPointHelper link;
    if (!marksFrom) link.DisableFlowControl();
    link.SetDeviceAttribute("DataRate", DataRateValue(DataRate(bitsPerSecond)));
    link.SetChannelAttribute("Delay", TimeValue(delay));
    NetDeviceContainer devices = link.Install(nodes_.Get(u), nodes_.Get(v));
    uint32_t ends[] = {u, v}, network = 0x0a000000 + 2 * queues_.size();
    for (uint32_t side = 0; side < 2; side++) {
      uint32_t node = ends[side];
      uint32_t interface = Ip(node)->AddInterface(devices.Get(side));
      address_[node] = Ipv4Address(network + 1 + side);
      Ip(node)->AddAddress(interface, Ipv4InterfaceAddress(address_[node], Ipv4Mask("/30")));
      Ip(node)->SetUp(interface);
      routing_.GetStaticRouting(Ip(node))->RemoveRoute(1);  // to the link's own network
      hop_[{node, ends[1 - side]}] = {interface, Ipv4Address(network + 2 - side)};
      queues_.push_back(DynamicCast<PointToPointNetDevice>(devices.Get(side))->GetQueue());
      queues_.back()->SetMaxSize(QueueSize(PACKETS, marksFrom ? 1 : waiting));
      marking_.push_back(marksFrom ? Mark(devices.Get(side), waiting - 1, marksFrom - 1) : nullptr);
    }
  }

  // Paths to one sink must not part once they have met.
  void AddRoute(const std::vector<uint32_t>& path) {
    uint32_t sink = path.back();
    for (size_t i = 0; i + 1 < path.size(); i++) {
      if (routed_.insert({path[i], sink}).second) {
        const Hop& hop = hop_.at({path[i], path[i + 1]});
        routing_.GetStaticRouting(Ip(path[i]))->AddHostRouteTo(address_[sink], hop.gateway, hop.interface);
      }
    }
  }

  // Returns the socket that sends.
  Ptr<Socket> AddFlow(const std::vector<uint32_t>& path) {
    AddRoute(path);
    uint32_t sink = path.back();
    if (routed_.insert({sink, sink}).second) {
      Ptr<Socket> receiver = Socket::CreateSocket(nodes_.Get(sink), UdpSocketFactory::GetTypeId());
      receiver->Bind(InetSocketAddress(Ipv4Address::GetAny(), kPort));
      receiver->SetRecvCallback(receive_);
    }
    Ptr<Socket> sender = Socket::CreateSocket(nodes_.Get(path.front()), UdpSocketFactory::GetTypeId());
    sender->Connect(InetSocketAddress(address_[sink], kPort));
    return sender;
  }

  Ptr<Node> NodeAt(uint32_t node) const { return nodes_.Get(node); }

  Ipv4Address AddressOf(uint32_t node) const { return address_[node]; }

  // By link, without the packet that is being sent.
  uint32_t Waiting(size_t link) const { return queues_[link]->GetNPackets() + (marking_[link] ? marking_[link]->GetNPackets() : 0); }

  uint64_t SentBytes(size_t link) const { return queues_[link]->GetTotalReceivedBytes() - queues_[link]->GetNBytes(); }

  // The sendings that have begun.
  uint64_t Hops() const {
    uint64_t hops = 0;
    for (const auto& queue : queues_) hops += queue->GetTotalReceivedPackets() - queue->GetNPackets();
    return hops;
  }

  uint64_t Dropped() const {
    uint64_t dropped = 0;
    for (const auto& queue : queues_) dropped += queue->GetTotalDroppedPackets();
    for (const auto& marking : marking_) dropped += marking ? marking->GetStats().nTotalDroppedPackets : 0;
    return dropped;
  }

 private:
  static constexpr uint16_t kPort = 9;

  struct Hop {
    uint32_t interface;
    Ipv4Address gateway;
  };

  // RED with no averaging and one threshold, as in ns-3's own example of DCTCP.
  static Ptr<QueueDisc> Mark(Ptr<NetDevice> device, uint32_t packets, double threshold) {
    TrafficControlHelper red;
    red.SetRootQueueDisc("ns3::RedQueueDisc", "UseEcn", BooleanValue(true), "UseHardDrop", BooleanValue(false), "Gentle",
                         BooleanValue(false), "QW", DoubleValue(1), "MinTh", DoubleValue(threshold), "MaxTh",
                         DoubleValue(threshold), "MaxSize", QueueSizeValue(QueueSize(PACKETS, packets)));
    return red.Install(device).Get(0);
  }

  Ptr<Ipv4> Ip(uint32_t node) { return nodes_.Get(node)->GetObject<Ipv4>(); }

  Callback<void, Ptr<Socket>> receive_;
  NodeContainer nodes_;
  Ipv4StaticRoutingHelper routing_;
  std::vector<Ipv4Address> address_;
  std::map<std::pair<uint32_t, uint32_t>, Hop> hop_;
  std::set<std::pair<uint32_t, uint32_t>> routed_;
  std::vector<Ptr<Queue<Packet>>> queues_;
  std::vector<Ptr<QueueDisc>> marking_;
};
