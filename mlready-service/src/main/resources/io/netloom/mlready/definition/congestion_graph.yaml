name: congestion_graph
kind: graph
from: network_telemetry
stride: 10
nodes:
  switch: [queue_depth, node_dropped, degree, buffer, {fill: "queue_depth / buffer"}]
edges:
  connect: topology
  features: [link_telemetry.load, capacity_now, episodes.latency]
globals: [{onehot: router}]
target: queue_depth
ahead: 5
