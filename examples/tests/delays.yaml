name: delays
engine: packet
step: 100ms
steps: 5
replicates: 8
routers: [shortest_path]
design: {topology: [barabasi_albert, line], size: 8, traffic_profile: [smooth], load_level: [moderate], dynamics_level: [static]}
holdout:
  scenario: {topology: [line]}
network:
  delays: [10us]
  ports:
    - {scheduler: fifo, buffer: 32 packets}
    - {scheduler: priority, buffer: 16 packets}
levels:
  topology:
    line: {scenario: line.json}
  traffic_profile:
    smooth: {arrivals: poisson, classes: [0.3, 0.7]}
telemetry: {paths: true}
