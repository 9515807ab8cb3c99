name: faults
steps: 100
replicates: 40
routers: [potential]
design: {topology: [erdos_renyi], size: 8, traffic_profile: [poisson], load_level: [heavy], dynamics_level: [broken]}
network: {flows_per_node: 8}
levels:
  dynamics_level:
    broken:
      events:
        - {kind: link_failure, link: used, start: 20, end: 60}
        - {kind: link_degradation, link: used, factor: 0.3, start: 40, end: 80}
        - {kind: node_failure, node: used, start: 90}
caches: [failure_localisation]
