name: failure_localisation
kind: graph
from: network_telemetry
stride: 10
nodes:
  switch: [queue_depth, node_dropped, degree, buffer, {fill: "queue_depth / buffer"}]
edges:
  connect: topology
  features: [link_telemetry.load, episodes.capacity, episodes.latency]
globals: [{onehot: router}]
target: impaired
