# Not the projects' own definitions. These are written from their documentation, and hold only some of its fields.

# From KEDA 2.17's "ScaledObject specification" and "Prometheus" scaler. KEDA's own takes any text in a trigger's
# metadata, and this takes only what that scaler reads.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scaledobjects.keda.sh}
spec:
  group: keda.sh
  scope: Namespaced
  names: {kind: ScaledObject, plural: scaledobjects}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [scaleTargetRef, triggers]
              properties:
                scaleTargetRef:
                  type: object
                  required: [name]
                  properties:
                    apiVersion: {type: string}
                    kind: {type: string}
                    name: {type: string}
                pollingInterval: {type: integer}
                cooldownPeriod: {type: integer}
                minReplicaCount: {type: integer}
                maxReplicaCount: {type: integer}
                triggers:
                  type: array
                  items:
                    type: object
                    required: [type, metadata]
                    properties:
                      type: {type: string, enum: [prometheus]}
                      authenticationRef:
                        type: object
                        required: [name]
                        properties:
                          name: {type: string}
                      metadata:
                        type: object
                        required: [serverAddress, query, threshold]
                        properties:
                          serverAddress: {type: string}
                          query: {type: string}
                          threshold: {type: string}
                          activationThreshold: {type: string}
                          ignoreNullValues: {type: string, enum: ["true", "false"]}
                          authModes: {type: string}
---
# From the Prometheus Operator's PodMonitor, as OpenShift's API reference gives it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: podmonitors.monitoring.coreos.com}
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: {kind: PodMonitor, plural: podmonitors}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [selector, podMetricsEndpoints]
              properties:
                podTargetLabels: {type: array, items: {type: string}}
                podMetricsEndpoints:
                  type: array
                  items:
                    type: object
                    properties:
                      port: {type: string}
                      path: {type: string}
                selector:
                  type: object
                  properties:
                    matchLabels: {type: object, additionalProperties: {type: string}}
                    matchExpressions:
                      type: array
                      items:
                        type: object
                        required: [key, operator]
                        properties:
                          key: {type: string}
                          operator: {type: string}
                          values: {type: array, items: {type: string}}
