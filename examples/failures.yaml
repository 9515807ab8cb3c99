# For locate_failures.py: many short episodes with random failures, and a kind of graph that training never sees.
name: locate-failures
seed: 1
steps: 200
warmup_steps: 20
replicates: 60
episodes_per_shard: 40
routers: [shortest_path, adaptive, potential]
design:
  topology: [barabasi_albert, erdos_renyi, watts_strogatz, waxman]
  size: [24]
  traffic_profile: [poisson]
  load_level: [moderate, heavy]
  dynamics_level: [severe]
network:
  flows_per_node: 8   # an edge that no flow would use shows no fault
holdout:
  unseen_topology: {topology: [waxman]}
caches: [failure_localisation]
