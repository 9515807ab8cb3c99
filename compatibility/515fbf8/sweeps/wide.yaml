# Every generator and built-in level, with no key at its default. Its tables span several row groups.
name: wide
seed: -3
steps: 70
replicates: 1
episodes_per_shard: 100
routers: [potential, backpressure, adaptive, ecmp, shortest_path]
design:
  topology: [barabasi_albert, watts_strogatz, erdos_renyi, waxman, grid, fat_tree]
  size: [14]
  traffic_profile: [poisson, bursty, microburst, hotspot]
  load_level: [light, moderate, heavy]
  dynamics_level: [static, moderate, severe]
splits: {train: 0.5, test: 0.5}
network: {capacities: [5, 90], latencies: [1, 6], buffer_steps: 3, flows_per_node: 1.5}
telemetry: {tracked_flows: all, field_stride: 7, paths: true}
