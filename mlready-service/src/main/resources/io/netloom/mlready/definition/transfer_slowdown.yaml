name: transfer_slowdown
kind: table
from: transfers
where: {slowdown: {above: 0}}
objects:
  transfer: [{log_bytes: "log(bytes)"}, {onehot: router}, {onehot: traffic_profile}]
  flow: [flow_summary.mean_rate, flow_summary.min_hops, flow_summary.min_latency]
  network: [episodes.n_nodes, episodes.n_flows, episodes.offered_load, episodes.total_capacity]
keep: [slowdown, completion_s, bytes]
