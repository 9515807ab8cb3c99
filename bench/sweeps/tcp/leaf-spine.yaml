# 4 leaves with 4 hosts each, and 2 spines. The busiest link is asked for half of its rate.
name: leaf_spine
engine: packet
seed: 1
step: 1ms
steps: 600
replicates: 1
routers: [shortest_path]
design:
  topology: [leaf_spine]
  size: [6]
  traffic_profile: [newreno, cubic, dctcp]
  load_level: [half]
  dynamics_level: [static]
network:
  rates: [10Gbps]
  delays: [2us]
  hosts: {per_edge_node: 4, rate: 10Gbps, delay: 2us}
  ports: [{scheduler: fifo, buffer: 266 packets, ecn: 65 packets}]
  flows_per_node: 16
  calibrate: shortest_path
levels:
  load_level: {half: 0.5}
  traffic_profile:
    newreno: {transport: newreno, transfer_size: {pareto: {shape: 0.8, min: 5kB, max: 30MB}}, min_rto: 5ms}
    cubic: {transport: cubic, transfer_size: {pareto: {shape: 0.8, min: 5kB, max: 30MB}}, min_rto: 5ms}
    dctcp: {transport: dctcp, transfer_size: {pareto: {shape: 0.8, min: 5kB, max: 30MB}}, min_rto: 5ms}
