steps: 100
replicates: 8
splits: {train: 0.5, validation: 0.25, test: 0.25}
routers: [shortest_path, learned]
design: {topology: grid, size: 9, traffic_profile: hotspot, load_level: heavy}
levels:
  router:
    learned: {policy: learned}
