{{- $scaling := .Values.autoscaling }}
{{- if $scaling.enabled }}
{{- if gt (int $scaling.minReplicas) (int $scaling.maxReplicas) }}
  {{- fail (printf "autoscaling.minReplicas is %d, above autoscaling.maxReplicas, %d." (int $scaling.minReplicas) (int $scaling.maxReplicas)) }}
{{- end }}
{{- if ne (empty $scaling.authentication) (empty $scaling.authModes) }}
  {{- fail "Set both autoscaling.authentication and autoscaling.authModes, or neither." }}
{{- end }}
{{- /* Not their sum: two sinks may count the same episodes while the ledger moves. */}}
{{- $query := printf "max(netloom_pending_episodes{namespace=%q,app_kubernetes_io_instance=%q})" .Release.Namespace .Release.Name }}
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  # KEDA puts "keda-hpa-" before it, and that must fit in 63 characters.
  name: {{ .Release.Name | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "netloom.releaseLabels" . | nindent 4 }}
spec:
  scaleTargetRef:
    name: {{ print .Release.Name "-simulator" | quote }}
  minReplicaCount: {{ int $scaling.minReplicas }}
  maxReplicaCount: {{ int $scaling.maxReplicas }}
  pollingInterval: {{ int $scaling.pollingSeconds }}
  cooldownPeriod: {{ int $scaling.cooldownSeconds }}
  triggers:
    - type: prometheus
      metadata:
        serverAddress: {{ required "Set autoscaling.prometheus to the URL of the Prometheus that scrapes the sinks." $scaling.prometheus | quote }}
        query: {{ $scaling.query | default $query | quote }}
        threshold: {{ mul $scaling.episodesPerWorker .Values.simulator.workers | quote }}
        # Every sink reports a number. With none, the scrape is broken, which must not pass for having no work.
        ignoreNullValues: "false"
      {{- with $scaling.authentication }}
        authModes: {{ $scaling.authModes | quote }}
      authenticationRef:
        name: {{ quote . }}
      {{- end }}
{{- end }}
