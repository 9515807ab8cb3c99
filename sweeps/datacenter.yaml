# Flow completion times in a leaf-spine network: 8 leaves with 4 hosts each, and 4 spines.
name: datacenter
engine: packet
seed: 5
step: 1ms
steps: 300
warmup_steps: 30
replicates: 5
episodes_per_shard: 6
routers: [ecmp, spray]
design:
  topology: [leaf_spine]
  size: [12]
  traffic_profile: [dctcp, cubic, incast]
  load_level: [low, high]
  dynamics_level: [static]
paired: [load_level]
network:
  rates: [10Gbps]
  delays: [2us]
  hosts: {per_edge_node: 4, rate: 10Gbps, delay: 2us}
  ports: [{scheduler: fifo, buffer: 400kB, ecn: 65 packets}]
  flows_per_node: 16
levels:
  load_level: {low: 0.3, high: 0.7}
  traffic_profile:
    dctcp: {transport: dctcp, transfer_size: {pareto: {shape: 0.8, min: 5kB, max: 30MB}}, min_rto: 5ms}
    cubic: {transport: cubic, transfer_size: {pareto: {shape: 0.8, min: 5kB, max: 30MB}}, min_rto: 5ms}
    incast: {transport: dctcp, transfer_size: 64kB, incast: 16, min_rto: 5ms}
caches: [transfer_slowdown]
