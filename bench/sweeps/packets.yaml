# The packet engine's workload: three graphs with delays, mixed sizes and on-off traffic, for 20 s each.
name: packets
engine: packet
seed: 3
step: 1ms
steps: 20000
replicates: 1
routers: [shortest_path]
design:
  topology: [barabasi_albert, waxman, grid]
  size: [32]
  traffic_profile: [mixed]
  load_level: [busy]
  dynamics_level: [static]
network:
  rates: [100Mbps, 200Mbps, 400Mbps]
  delays: [100us, 250us, 500us, 1ms]
  ports: [{scheduler: fifo, buffer: 64 packets}]
levels:
  load_level: {busy: 0.7}
  traffic_profile:
    mixed:
      arrivals: on_off
      mean_on: 5ms
      mean_off: 10ms
      packet_size: {64B: 0.4, 576B: 0.2, 1500B: 0.4}
      classes: [0.2, 0.3, 0.5]
