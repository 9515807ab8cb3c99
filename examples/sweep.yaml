# The examples' dataset: three kinds of graph to learn from, and a fourth that training never sees.
name: examples
seed: 1
steps: 400
replicates: 5
episodes_per_shard: 8
design:
  topology: [barabasi_albert, erdos_renyi, watts_strogatz, waxman]
  size: [24]
  load_level: [moderate, heavy]
holdout:
  unseen_topology: {topology: [waxman]}
caches: [flow_delay, queue_forecast, congestion_graph]
