# leaf-spine.yaml with buffers that never fill. With no loss, all transports that ignore marks do the same.
name: lossless
engine: packet
seed: 1
step: 1ms
steps: 150
replicates: 1
routers: [shortest_path]
design:
  topology: [leaf_spine]
  size: [6]
  traffic_profile: [newreno]
  load_level: [half]
  dynamics_level: [static]
network:
  rates: [10Gbps]
  delays: [2us]
  hosts: {per_edge_node: 4, rate: 10Gbps, delay: 2us}
  ports: [{scheduler: fifo, buffer: 100000 packets, ecn: 65 packets}]
  flows_per_node: 16
  calibrate: shortest_path
levels:
  load_level: {half: 0.5}
  traffic_profile:
    newreno: {transport: newreno, transfer_size: {pareto: {shape: 0.8, min: 5kB, max: 30MB}}, min_rto: 200ms}
