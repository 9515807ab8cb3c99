# Of its own, since the namespace's default account may be the one that has the bucket.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ print .Release.Name "-simulator" | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "netloom.releaseLabels" . | nindent 4 }}
{{- $account := .Values.bucket.serviceAccount }}
{{- if not $account.name }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "netloom.bucketAccount" . | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "netloom.releaseLabels" . | nindent 4 }}
  {{- with $account.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- else if $account.annotations }}
  {{- fail "bucket.serviceAccount has a name and annotations. The chart annotates only an account that it makes, so drop one." }}
{{- end }}
