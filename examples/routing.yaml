# The episodes that train_policy.py learns on, and then the comparison: its policy beside every built-in router.
name: routing
seed: 1
steps: 400
warmup_steps: 50
replicates: 20
splits: {train: 0.6, validation: 0.15, test: 0.25}
routers: [shortest_path, ecmp, inverse_capacity, spray, adaptive, backpressure, potential, learned]
design:
  topology: [barabasi_albert, watts_strogatz]
  size: [20, 40]
  traffic_profile: [bursty, hotspot]
  load_level: [moderate]
  dynamics_level: [moderate]
holdout:
  larger_graphs: {size: [40]}
telemetry: {tracked_flows: 1, field_stride: 400}
levels:
  router:
    learned: {policy: learned, every: 10}
