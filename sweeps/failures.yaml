# What a cut and a brownout cost, each beside a healthy twin with the same arrivals. docs/experiments.md works through it.
name: failures
seed: 1
steps: 1000
warmup_steps: 100
replicates: 10
routers: [shortest_path, inverse_capacity, adaptive, backpressure]
design:
  topology: [backbone]
  traffic_profile: [poisson]
  load_level: [busy]
  dynamics_level: [static, cut, brownout]
paired: [dynamics_level]
network:
  calibrate: shortest_path     # the load level is the busiest link's share under this router
levels:
  load_level: {busy: 0.8}
  topology:
    backbone: {file: backbone/links.csv, demands: backbone/peak.csv}
  dynamics_level:
    cut:
      events:
        - {kind: link_failure, link: [Paris, Zurich], start: 300, end: 600}
    brownout:
      events:
        - {kind: link_degradation, link: used, factor: 0.3, start: [300, 700], lasts: 200}
