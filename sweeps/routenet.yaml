# Data in the manner of the RouteNet datasets: learn each flow's delay on small graphs with mixed schedulers and classes,
# and test on larger ones. docs/validation.md says how close the labels are to OMNeT++'s.
name: routenet
engine: packet
seed: 1
step: 100ms
steps: 110
warmup_steps: 10
replicates: 10
episodes_per_shard: 10
routers: [shortest_path]

design:
  topology: [barabasi_albert, waxman]
  size: [16, 24, 32, 64, 100]
  traffic_profile: [smooth, on_off]
  load_level: [busy, full]
  dynamics_level: [static]

holdout:
  larger_graphs: {size: [64, 100]}

network:
  rates: [100Mbps, 200Mbps, 400Mbps]
  delays: [10us, 20us, 50us]
  flows_per_node: 6
  ports:
    - {scheduler: fifo, buffer: 64 packets}
    - {scheduler: priority, buffer: 32 packets}
    - {scheduler: virtual_clock, weights: [60, 30, 10], buffer: 32 packets}
    - {scheduler: drr, weights: [60, 30, 10], quantum: 3000B, buffer: 32 packets}

levels:
  load_level: {busy: 0.8, full: 1.0}
  traffic_profile:
    smooth:
      arrivals: poisson
      packet_size: {300B: 0.5, 1500B: 0.5}
      classes: [0.1, 0.3, 0.6]
    on_off:
      arrivals: on_off
      mean_on: 2ms
      mean_off: 4ms
      packet_size: {300B: 0.5, 1500B: 0.5}
      classes: [0.1, 0.3, 0.6]

telemetry: {paths: true}
caches: [flow_delay]
