# Over a million transfers a second, of which only some dozens are open at once.
engine: packet
steps: 500
replicates: 1
routers: [ecmp]
design: {topology: leaf_spine, size: 6, traffic_profile: requests, load_level: light, dynamics_level: static}
network:
  rates: [10Gbps]
  delays: [2us]
  hosts: {per_edge_node: 4, rate: 10Gbps, delay: 2us}
  flows_per_node: 16
levels:
  traffic_profile:
    requests: {transport: newreno, transfer_size: 2kB}
