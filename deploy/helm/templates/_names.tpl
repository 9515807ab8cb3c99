{{/* What all of a release's objects have. Takes the root. */}}
{{- define "netloom.releaseLabels" -}}
app.kubernetes.io/name: netloom
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Selects one service's pods. Takes "root", and the service's "name". */}}
{{- define "netloom.serviceLabels" -}}
{{ include "netloom.releaseLabels" .root }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{/* The account of the pods that use the bucket. Takes the root. */}}
{{- define "netloom.bucketAccount" -}}
{{ .Values.bucket.serviceAccount.name | default (print .Release.Name "-bucket") }}
{{- end }}
