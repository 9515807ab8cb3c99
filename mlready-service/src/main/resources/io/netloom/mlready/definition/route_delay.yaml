name: route_delay
kind: graph
from: router_summary
nodes:
  switch: [degree, buffer]
edges:
  connect: topology
  features: [episodes.capacity, episodes.latency]
flows: [mean_rate, episodes.flow_burst_rate, episodes.flow_idle_rate]
globals: [{onehot: router}]
target: flow_summary.mean_delay
