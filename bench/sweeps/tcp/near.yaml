# Four endless transfers share 1 Gbit/s over round trips of about 0.5 ms. The buffer holds two round trips' packets.
name: near
engine: packet
seed: 1
step: 1ms
steps: 3000
replicates: 1
routers: [shortest_path]
design:
  topology: [dumbbell]
  traffic_profile: [newreno, cubic, dctcp]
  dynamics_level: [static]
network:
  ports: [{scheduler: fifo, buffer: 100 packets, ecn: 20 packets}]
levels:
  topology:
    dumbbell: {file: near.csv, demands: pairs.csv}
  traffic_profile:
    newreno: {transport: newreno, transfer_size: endless, min_rto: 5ms}
    cubic: {transport: cubic, transfer_size: endless, min_rto: 5ms}
    dctcp: {transport: dctcp, transfer_size: endless, min_rto: 5ms}
