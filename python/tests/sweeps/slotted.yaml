# The series of demands makes it a dataset of version 2, whose manifest gives the slotted engine's units.
name: slotted
seed: 3
steps: 60
warmup_steps: 7
replicates: 3
episodes_per_shard: 2
routers: [shortest_path, potential]
design: {topology: [waxman, backbone], size: 6, load_level: heavy, dynamics_level: stormy}
network: {buffer_steps: 3}
telemetry: {paths: true, tracked_flows: 2}
levels:
  dynamics_level: {stormy: 15}
  topology:
    backbone: {file: ../../../sweeps/backbone/links.csv, demands: ../../../sweeps/backbone/days.csv, steps_per_matrix: 30}
caches:
  - flow_delay
  - queue_forecast
  - congestion_graph
  - route_delay
  - failure_localisation
  - name: ragged
    kind: table
    from: network_telemetry
    where: {router: Shortest-Path, step: [{below: 20}, 33, {min: 50}], episodes.offered_load: {above: 0.01}}
    normaliser: robust
    fill: -7
    objects:
      total: [mean_delay, {lost: "dropped / offered"}, {onehot: topology}, episodes.offered_load]
      switch: [queue_depth, {left: "max(buffer - queue_depth, 2)^2 - -.5e1"}, {turn: "wrap(`left`) * sqrt(degree)"}]
      episodes: [capacity, capacity_now, impaired]
    flags: {lean: {total: [{onehot: topology}, mean_delay]}}
  - name: fullest
    kind: tensor
    from: network_telemetry
    stride: 3
    where: {topology: waxman, mean_delay: {min: 4.1}}
    objects: {switch: [degree, episodes.node_x, 1]}
    top: {k: 4, by: queue_depth}
  - name: one_flow
    kind: tensor
    from: flow_telemetry
    where: {flow: 1}
    objects: {flow: [offered, mmpp_state, mean_delay, network_telemetry.queued]}
    window: {history: 4, horizon: 0}
  - name: pairs
    kind: graph
    from: link_telemetry
    stride: 20
    normaliser: minmax
    node_features: [level, kind]
    nodes:
      switch: [network_telemetry.queue_depth, 0]
      wire: [load_uv, {double: "2 * level"}]
    edges: {connect: complete, features: [{gap: "abs(src.level - dst.kind)"}]}
    globals: [num_nodes, num_edges, step]
    target: network_telemetry.dropped
  - name: hindsight
    kind: table
    from: network_telemetry
    stride: 20
    objects: {total: [{excess: "dropped / offered - router_summary.loss_ratio"}]}
