# Every table, router and preset, a file with demands, own levels and a holdout. It ends in a short shard.
name: pinned
seed: 11
steps: 24
replicates: 3
episodes_per_shard: 4
design:
  topology: [kite, grid]
  size: [6]
  traffic_profile: [video]
  load_level: [heavy]
  dynamics_level: [stormy]
telemetry: {tracked_flows: 2, field_stride: 8, paths: true}
holdout:
  unseen: {topology: [kite]}
levels:
  topology:
    kite: {file: kite.csv, demands: kite-demands.csv}
  traffic_profile:
    video: {p_idle_to_burst: 0.1, burst_ratio: 2.5}
  dynamics_level: {stormy: 12}
caches: [flow_delay, queue_forecast, congestion_graph, route_delay]
