# What `netloom run` makes when it is given no sweep: 48 episodes under the five default routers, 240,000 step events.
name: demo
seed: 1
steps: 1000
replicates: 4
episodes_per_shard: 6
design:
  topology: [barabasi_albert, waxman, fat_tree]
  size: [20, 48]
  traffic_profile: [bursty]
  load_level: [moderate, heavy]
  dynamics_level: [moderate]
caches: [flow_delay, queue_forecast, congestion_graph]
