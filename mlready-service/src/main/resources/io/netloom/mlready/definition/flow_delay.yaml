name: flow_delay
kind: table
from: flow_summary
objects:
  flow: [mean_rate, min_hops, min_latency, {onehot: router}]
  network: [episodes.n_nodes, episodes.n_edges, episodes.n_flows, episodes.offered_load, episodes.total_capacity]
keep: [mean_delay, loss_ratio]
