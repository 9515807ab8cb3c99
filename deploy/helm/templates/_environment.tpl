{{/* A container's variables. Takes "root", the service's "name", and its values as "own". */}}
{{- define "netloom.environment" -}}
{{- $values := .root.Values }}
{{- /* The launcher drops heap.options once the heap is sized, so it is named here. */}}
{{- $java := printf "@/opt/netloom/conf/heap.options -XX:MaxRAMPercentage=%d %s" (int .own.heapPercent) (.own.javaOptions | default "") }}
{{- /* Whatever a policy or a library keeps in its home must go where it can write. */}}
{{- $texts := dict "HOME" "/tmp" "JAVA_OPTS" (trim $java) "NETLOOM_HOST" "0.0.0.0" "NETLOOM_PORT" "8080" }}
{{- $secrets := dict }}

{{- $_ := set $texts "NETLOOM_BOOTSTRAP" (required "Set kafka.bootstrap to your Kafka's HOST:PORT." $values.kafka.bootstrap) }}
{{- $_ = set $texts "NETLOOM_PREFIX" $values.kafka.prefix }}
{{- if $values.kafka.configSecret }}
  {{- $_ = set $texts "NETLOOM_KAFKA_CONFIG" "/etc/netloom/kafka/client.properties" }}
{{- end }}

{{- if eq .name "simulator" }}
  {{- $_ = set $texts "NETLOOM_SIMULATORS" (int .own.workers | toString) }}
  {{- if .own.policies }}
    {{- $_ = set $texts "NETLOOM_POLICIES" "/policies" }}
  {{- end }}
{{- else }}
  {{- $_ = set $texts "NETLOOM_OUTPUT" (required "Set bucket.url to s3://BUCKET/PREFIX." $values.bucket.url) }}
  {{- $_ = set $texts "AWS_REGION" (required "Set bucket.region. A store that has no regions usually takes us-east-1." $values.bucket.region) }}
  {{- with $values.bucket.endpoint }}
    {{- $_ = set $texts "AWS_ENDPOINT_URL" . }}
  {{- end }}
  {{- with $values.bucket.keysSecret }}
    {{- $_ = set $secrets "AWS_ACCESS_KEY_ID" (dict "name" . "key" "AWS_ACCESS_KEY_ID") }}
    {{- $_ = set $secrets "AWS_SECRET_ACCESS_KEY" (dict "name" . "key" "AWS_SECRET_ACCESS_KEY") }}
    {{- $_ = set $secrets "AWS_SESSION_TOKEN" (dict "name" . "key" "AWS_SESSION_TOKEN" "optional" true) }}
    {{- /* With an empty key, the SDK would go on to the node's own role. */}}
    {{- $_ = set $texts "AWS_EC2_METADATA_DISABLED" "true" }}
  {{- end }}
{{- end }}
{{- if eq .name "sink" }}
  {{- $_ = set $texts "NETLOOM_WRITERS" (int .own.workers | toString) }}
{{- end }}
{{- with .own.tokenSecret }}
  {{- $_ = set $secrets "NETLOOM_TOKEN" (dict "name" . "key" "NETLOOM_TOKEN") }}
{{- end }}

{{- $charts := concat (keys $texts) (keys $secrets) }}
{{- range $given := list $values .own }}
  {{- range $variable, $text := $given.env }}
    {{- include "netloom.checkVariable" (dict "variable" $variable "charts" $charts "service" $.name "plain" true) }}
    {{- $_ = unset $secrets $variable }}
    {{- $_ = set $texts $variable $text }}
  {{- end }}
  {{- range $variable, $reference := $given.secretEnv }}
    {{- include "netloom.checkVariable" (dict "variable" $variable "charts" $charts "service" $.name "plain" false) }}
    {{- $_ = unset $texts $variable }}
    {{- $_ = set $secrets $variable $reference }}
  {{- end }}
{{- end }}

{{- range $variable, $text := $texts }}
- name: {{ $variable | quote }}
  {{- /* Kubernetes would fill in $(NAME), and it reads $$ as $. */}}
  value: {{ $text | replace "$" "$$" | quote }}
{{- end }}
{{- range $variable, $reference := $secrets }}
- name: {{ $variable | quote }}
  valueFrom:
    secretKeyRef: {{ toJson $reference }}
{{- end }}
{{- end }}

{{/* Refuses a user's "variable" for a "service". "charts" are the chart's own, and "plain" says that it is from no Secret. */}}
{{- define "netloom.checkVariable" -}}
{{- if and (eq .service "simulator") (hasPrefix "AWS_" .variable) }}
  {{- fail (printf "%s would reach the simulators, which run users' policies. Give it to sink, mlready and dashboard alone." .variable) }}
{{- else if has .variable .charts }}
  {{- fail (printf "%s is set by the chart. Use the value in values.yaml that it follows from, and not env or secretEnv." .variable) }}
{{- else if and .plain (regexMatch "_(PASSWORD|SECRET|TOKEN|JAAS_CONFIG|KEYSTORE_KEY|ACCESS_KEY)$" .variable) }}
  {{- fail (printf "%s is a secret, and env is stored as plain text. Put it in a Secret, and name that in secretEnv." .variable) }}
{{- end }}
{{- end }}
