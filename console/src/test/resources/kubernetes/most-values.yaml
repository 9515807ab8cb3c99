# Every optional value, on top of least-values.yaml. Several are text that YAML would take for something else.
imagePullSecrets: ["123"]
kafka: {prefix: "007", configSecret: kafka-client}
bucket:
  endpoint: https://store.invalid:9000
  keysSecret: bucket-keys
  serviceAccount:
    annotations: {eks.amazonaws.com/role-arn: "arn:aws:iam::123456789012:role/netloom"}
env:
  NETLOOM_TOPIC_SEGMENT_BYTES: "52428800"
  NETLOOM_TAP_GRACE_SECONDS: "1"
  NOTE: "no: [\"$(HOME)\" $$ \\ é] # {{ .Release.Name }}\nnull"
secretEnv:
  NETLOOM_REGISTRY_AUTH_PASSWORD: {name: registry, key: "1e3"}
podUser: {runAsUser: 1000660000, fsGroup: 1000660000, supplementalGroups: [1000660001]}
simulator:
  image: images.invalid/netloom-python:0.1.0
  workers: 3
  policies:
    persistentVolumeClaim: {claimName: policies, readOnly: true}
  podAnnotations: {example.org/spot: "true"}
  nodeSelector: {example.org/spot: "yes"}
  tolerations: [{key: example.org/spot, operator: Exists}]
sink:
  env: {NETLOOM_TAP_GRACE_SECONDS: "0"}
  resources:
    requests: {cpu: 0.5}
    limits: {cpu: 4, memory: 1Gi}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector: {matchLabels: {app.kubernetes.io/component: sink}}
mlready:
  javaOptions: -Dnetloom.note=1
  volumes: [{name: trust, configMap: {name: trust}}]
  volumeMounts: [{name: trust, mountPath: /etc/netloom/trust}]
dashboard: {tokenSecret: dashboard-token}
metrics:
  podMonitor: {enabled: true, labels: {release: "1"}}
autoscaling:
  enabled: true
  prometheus: http://prometheus.invalid:9090
  authentication: prometheus-token
  authModes: bearer
  episodesPerWorker: 4
