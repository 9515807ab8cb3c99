name: queue_forecast
kind: tensor
from: network_telemetry
objects:
  switch: [queue_depth, buffer]
window: {history: 12, horizon: 3}
target: queue_depth
