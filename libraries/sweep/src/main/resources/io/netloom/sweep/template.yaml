# Only design.topology is required. The values shown are the defaults, but for warmup_steps, routers, load and dynamics,
# which make a fair comparison to start from. `netloom plan` checks this file.

# name: my_sweep               # the default is this file's name
engine: slotted                # or packet, for real units: see the end of this file
seed: 0
steps: 1000                    # time slots in an episode
warmup_steps: 100              # the first steps, which summaries and caches leave out
replicates: 3                  # episodes of each cell; raise it later to grow the dataset
episodes_per_shard: 16
routers: [shortest_path, ecmp, inverse_capacity, spray, adaptive, backpressure, potential]

design:                        # each combination is a cell
  topology: [barabasi_albert]  # also watts_strogatz, erdos_renyi, waxman, grid, fat_tree, leaf_spine
  size: [32]
  traffic_profile: [bursty]    # also poisson, microburst, hotspot
  load_level: [light]          # loses under 1%; moderate and heavy overload the busiest link
  dynamics_level: [static]     # no failures; also moderate, severe

paired: []                     # with [dynamics_level], its levels share graph, flows and arrivals

splits: {train: 0.7, validation: 0.15, test: 0.15}   # by replicate

network:
  capacities: [8, 16, 32]      # packets a step
  latencies: [1, 2, 3, 4]      # steps
  buffer_steps: 4
  flows_per_node: 2
  calibrate: spray             # load_level is the busiest link's share under this router; none takes demands as given

telemetry:
  tracked_flows: 8             # or all
  field_stride: 10
  paths: false

# Values of your own, to use in design:
# levels:
#   load_level: {overload: 4.0}
#   dynamics_level:
#     stormy: 0.5
#     cut: {events: [{kind: link_failure, link: busiest, start: 300, end: 600}]}
#   traffic_profile:
#     video: {p_idle_to_burst: 0.01, p_burst_to_idle: 0.05, burst_ratio: 4, hotspot_share: 0}
#   topology:
#     abilene: {file: Abilene.gml, demands: traffic.csv}
#     measured: {file: Abilene.gml, demands: series.txt, steps_per_matrix: 100}
#     zoo: {file: "zoo/*.gml"}
#   router:                    # list them in routers too
#     tuned: {weights: weights.csv}
#     tunnels: {paths: paths.csv}
#     varied: {weights: random}
#     learned: {policy: my_policy, every: 10}

# Cells that go, with all their replicates, to a split of their own:
# holdout:
#   unseen_graph: {topology: [abilene]}

caches: []                     # ML-ready caches, such as [flow_delay, queue_forecast]

# For the dataset's card and croissant.json. You can add them to a finished dataset, and run it again:
# license: CC-BY-4.0           # an SPDX id, or the address of the licence's text
# creator: [Your Name, {organization: Your Lab}]
# url: https://example.org/my_sweep
# date_published: 2026-03-31

# With `engine: packet`, take backpressure out of routers, and put these in place of network:
# step: 1ms
# network:
#   rates: [100Mbps, 200Mbps, 400Mbps]
#   delays: [1ms, 2ms, 3ms, 4ms]
#   ports: [{scheduler: fifo, buffer: 64 packets}]   # also priority, virtual_clock, wfq, drr
#   reaction: 0s
#   flows_per_node: 2
