# Your own weights and tunnels beside the usual routers, on ten days of traffic. docs/experiments.md works through it.
name: traffic-engineering
engine: packet
seed: 1
steps: 1200
warmup_steps: 200
replicates: 10
episodes_per_shard: 4
routers: [shortest_path, inverse_capacity, spray, adaptive, tuned, tunnels]
design:
  topology: [backbone]
  traffic_profile: [poisson]
  load_level: [today, grown]
  dynamics_level: [static]
paired: [load_level]
splits: {train: 0.6, validation: 0.2, test: 0.2}
network:
  calibrate: none              # a load level is a factor on the demands as given
levels:
  load_level: {today: 1, grown: 1.4}
  topology:
    backbone: {file: backbone/links.csv, demands: backbone/days.csv, demand_unit: Mbps, steps_per_matrix: 200}
  router:
    tuned: {weights: backbone/weights.csv}
    tunnels: {paths: backbone/tunnels.csv}
