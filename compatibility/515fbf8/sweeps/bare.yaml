# Neither optional table, and no tracked flow.
name: bare
steps: 20
routers: [ecmp]
design: {topology: waxman}
telemetry: {tracked_flows: 0}
