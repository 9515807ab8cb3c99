# docs/kubernetes.md has an example. No value here holds a secret: they name Secrets of the release's namespace.

# Required. Build the Dockerfile, and push the image to where the cluster can pull it.
image: ""
imagePullPolicy: IfNotPresent
# Names of Secrets.
imagePullSecrets: []

kafka:
  # Required: HOST:PORT, or several with commas.
  bootstrap: ""
  # Begins the name of every topic and group. Releases that share a Kafka each need their own.
  prefix: netloom
  # A Secret with the key client.properties. All its keys, such as a trust store, are files in /etc/netloom/kafka.
  configSecret: ""

# Only the sink, mlready and the dashboard get these. Simulators run users' policies, and need no storage.
bucket:
  # Required: s3://BUCKET or s3://BUCKET/PREFIX.
  url: ""
  # Required. A store that has no regions usually takes us-east-1.
  region: ""
  # For any store but AWS's own.
  endpoint: ""
  # A Secret with the keys AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, and perhaps AWS_SESSION_TOKEN.
  keysSecret: ""
  # For access without keys.
  serviceAccount:
    # An existing account. Without one, the chart makes RELEASE-bucket, with these annotations.
    name: ""
    annotations: {}

# More variables for every pod, as text: {NETLOOM_TOPIC_REPLICATION_FACTOR: "3"}.
env: {}
# The same from Secrets: {NETLOOM_REGISTRY_AUTH_PASSWORD: {name: registry, key: password}}.
secretEnv: {}

# runAsUser, runAsGroup, fsGroup and supplementalGroups. Set these two to null where the cluster assigns them.
podUser:
  runAsUser: 1000
  runAsGroup: 1000

# Each of the four services also takes:
#   image                                  in place of the one above
#   javaOptions                            more JVM options
#   env, secretEnv                         as above, which they override
#   volumes, volumeMounts                  as in a pod, such as for a trust store
#   podAnnotations, nodeSelector, tolerations, affinity

simulator:
  # Is not used with autoscaling.
  replicas: 2
  # Episodes at a time in each pod. The pod requests a core for each, unless resources says otherwise.
  workers: 2
  # The pod requests as much memory as its limit, unless resources says otherwise.
  resources:
    limits: {memory: 2Gi}
  # The heap's share of the memory limit. The rest is for Java itself, and for policies' processes.
  heapPercent: 50
  # The size of /tmp, the one folder that can be written. The pod requests as much of the node's disk.
  scratch: 1Gi
  # A volume with a folder for each policy, such as {persistentVolumeClaim: {claimName: policies}}.
  policies: {}

sink:
  # One holds the ledger, and all write shards.
  replicas: 2
  # Shards at a time in each pod, with a core for each.
  workers: 2
  resources:
    limits: {memory: 2Gi}
  heapPercent: 70
  # Holds one shard's parts for each worker.
  scratch: 8Gi

mlready:
  replicas: 1
  resources:
    requests: {cpu: 1}
    limits: {memory: 2Gi}
  heapPercent: 70
  # Holds about 1 GB, a shard's samples, and the cache files that are being written.
  scratch: 8Gi

dashboard:
  enabled: true
  # A Secret with the key NETLOOM_TOKEN. Without one, each new pod makes a token, and logs its link.
  tokenSecret: ""
  resources:
    requests: {cpu: 250m}
    limits: {memory: 1Gi}
  heapPercent: 60
  scratch: 1Gi

metrics:
  # The prometheus.io annotations on the three services' pods.
  annotations: true
  # For the Prometheus Operator, which does not read annotations.
  podMonitor:
    enabled: false
    # Those by which your Prometheus selects its monitors.
    labels: {}

# A KEDA ScaledObject that scales the simulators by netloom_pending_episodes.
autoscaling:
  enabled: false
  # Required: the Prometheus that scrapes the sinks, such as http://prometheus.monitoring:9090.
  prometheus: ""
  # A KEDA TriggerAuthentication and its authModes, such as bearer, if Prometheus asks for one.
  authentication: ""
  authModes: ""
  # By default, the largest netloom_pending_episodes that has this release's namespace and app_kubernetes_io_instance.
  query: ""
  minReplicas: 0
  # With 2 workers each, these fill the 32 partitions that steps has by default.
  maxReplicas: 16
  # KEDA asks for a worker for every so many episodes that are left. Raise it if episodes take less than a pod's start.
  episodesPerWorker: 1
  pollingSeconds: 15
  # How long there must be no episodes before the last pod goes.
  cooldownSeconds: 300
