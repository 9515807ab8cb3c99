name: packet
engine: packet
seed: 3
steps: 60
warmup_steps: 7
replicates: 3
episodes_per_shard: 2
routers: [shortest_path, adaptive]
design: {topology: [waxman, ring], size: 6, load_level: heavy, dynamics_level: stormy}
levels:
  dynamics_level: {stormy: 15}
  topology: {ring: {scenario: ring.json}}
caches:
  - queue_forecast
  - congestion_graph
  - failure_localisation
  - name: ports
    kind: graph
    from: network_telemetry
    stride: 5
    edges:
      connect: topology
      features: [link_telemetry.queued, impaired, {used: "bits / episodes.step_s / capacity_now"}, episodes.link_queues]
    globals: [delivered_bits, mean_delay]
