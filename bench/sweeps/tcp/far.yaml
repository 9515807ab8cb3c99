# Four endless transfers share 100 Mbit/s over round trips of about 20 ms. The buffer holds less than a third of a round trip's
# packets, so the link idles after a loss, and goodput depends on how the windows recover.
name: far
engine: packet
seed: 1
step: 1ms
steps: 30000
replicates: 1
routers: [shortest_path]
design:
  topology: [dumbbell]
  traffic_profile: [newreno, cubic, dctcp]
  dynamics_level: [static]
network:
  ports: [{scheduler: fifo, buffer: 50 packets, ecn: 30 packets}]
levels:
  topology:
    dumbbell: {file: far.csv, demands: pairs.csv}
  traffic_profile:
    newreno: {transport: newreno, transfer_size: endless, min_rto: 200ms}
    cubic: {transport: cubic, transfer_size: endless, min_rto: 200ms}
    dctcp: {transport: dctcp, transfer_size: endless, min_rto: 200ms}
