{{/* One service's pod. Takes "root", the service's "name", and its values as "own". */}}
{{- define "netloom.pod" -}}
{{- $values := .root.Values }}
{{- $dashboard := eq .name "dashboard" }}
{{- $simulator := eq .name "simulator" }}
{{- $annotations := dict }}
{{- if and $values.metrics.annotations (not $dashboard) }}
  {{- $annotations = dict "prometheus.io/scrape" "true" "prometheus.io/port" "8080" "prometheus.io/path" "/q/metrics" }}
{{- end -}}
metadata:
  labels:
    {{- include "netloom.serviceLabels" . | nindent 4 }}
  {{- with mergeOverwrite $annotations (.own.podAnnotations | default dict) }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  serviceAccountName: {{ ternary (print .root.Release.Name "-simulator") (include "netloom.bucketAccount" .root) $simulator | quote }}
  # No service talks to Kubernetes. A cloud's keyless access mounts a token of its own.
  automountServiceAccountToken: false
  # A Service named netloom-kafka would add NETLOOM_KAFKA_PORT and more, which netloom would take for its settings.
  enableServiceLinks: false
  # A service takes at most 15 s to hand its work back.
  terminationGracePeriodSeconds: 30
  {{- if $simulator }}
  # Process 1 is then the pod's own, which reaps what a policy leaves behind. Java would not.
  shareProcessNamespace: true
  {{- end }}
  securityContext:
    runAsNonRoot: true
    seccompProfile: {type: RuntimeDefault}
    {{- range $key, $id := $values.podUser }}
    {{- if not (kindIs "invalid" $id) }}
    {{ $key }}: {{ toJson $id }}
    {{- end }}
    {{- end }}
  {{- with $values.imagePullSecrets }}
  imagePullSecrets:
    {{- range . }}
    - name: {{ quote . }}
    {{- end }}
  {{- end }}
  {{- with pick .own "nodeSelector" "tolerations" "affinity" }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
  containers:
    - name: {{ .name }}
      image: {{ .own.image | default $values.image | required "Set image. None is published, so build the Dockerfile and push it." | quote }}
      imagePullPolicy: {{ $values.imagePullPolicy }}
      command: [/opt/netloom/entrypoint]
      args: [{{ ternary "serve" .name $dashboard }}{{ if and $dashboard $values.dashboard.tokenSecret }}, --hide-token{{ end }}]
      env:
        {{- include "netloom.environment" . | trim | nindent 8 }}
      ports:
        - {name: http, containerPort: 8080}
      {{- /* Only readiness fails with Kafka or the bucket, since a restart mends neither. /health needs no token. */}}
      {{- $live := ternary "/health" "/q/health/live" $dashboard }}
      startupProbe:
        httpGet: {path: {{ $live }}, port: http}
        periodSeconds: 2
        timeoutSeconds: 2
        failureThreshold: 90
      livenessProbe:
        httpGet: {path: {{ $live }}, port: http}
        periodSeconds: 10
        timeoutSeconds: 6
        failureThreshold: 6
      readinessProbe:
        httpGet: {path: {{ ternary "/health" "/q/health/ready" $dashboard }}, port: http}
        periodSeconds: 10
        timeoutSeconds: 6
      {{- $requests := dict "ephemeral-storage" .own.scratch "memory" .own.resources.limits.memory }}
      {{- with .own.workers }}
        {{- $_ := set $requests "cpu" . }}
      {{- end }}
      resources:
        {{- mergeOverwrite (dict "requests" $requests) .own.resources | toYaml | nindent 8 }}
      securityContext:
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
      volumeMounts:
        - {name: scratch, mountPath: /tmp}
        {{- if $values.kafka.configSecret }}
        - {name: kafka, mountPath: /etc/netloom/kafka, readOnly: true}
        {{- end }}
        {{- if .own.policies }}
        - {name: policies, mountPath: /policies, readOnly: true}
        {{- end }}
        {{- with .own.volumeMounts }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
  volumes:
    # Java unpacks native libraries here too.
    - name: scratch
      emptyDir: {sizeLimit: {{ quote .own.scratch }}}
    {{- with $values.kafka.configSecret }}
    - name: kafka
      secret: {secretName: {{ quote . }}}
    {{- end }}
    {{- with .own.policies }}
    - name: policies
      {{- toYaml . | nindent 6 }}
    {{- end }}
    {{- with .own.volumes }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}
