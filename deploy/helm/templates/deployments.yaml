{{- range $name := list "simulator" "sink" "mlready" "dashboard" }}
{{- $service := dict "root" $ "name" $name "own" (get $.Values $name) }}
{{- if or (ne $name "dashboard") $.Values.dashboard.enabled }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ print $.Release.Name "-" $name | quote }}
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "netloom.serviceLabels" $service | nindent 4 }}
spec:
  {{- if eq $name "dashboard" }}
  replicas: 1
  {{- else if not (and (eq $name "simulator") $.Values.autoscaling.enabled) }}
  replicas: {{ int $service.own.replicas }}
  {{- end }}
  {{- if eq $name "sink" }}
  # A sink with a new bucket is not ready while one with the old bucket runs, so a rolling update could never end.
  strategy: {type: Recreate}
  {{- end }}
  selector:
    matchLabels:
      {{- include "netloom.serviceLabels" $service | nindent 6 }}
  template:
    {{- include "netloom.pod" $service | nindent 4 }}
{{- end }}
{{- end }}
