{{- if .Values.dashboard.enabled }}
{{- $service := dict "root" . "name" "dashboard" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ print .Release.Name "-dashboard" | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "netloom.serviceLabels" $service | nindent 4 }}
spec:
  selector:
    {{- include "netloom.serviceLabels" $service | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- end }}
