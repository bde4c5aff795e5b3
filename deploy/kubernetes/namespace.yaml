apiVersion: v1
kind: Namespace
metadata:
  name: quoridor
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
# Only the gateway can be reached from outside; Prometheus may scrape from its own namespace.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: inside-only
spec:
  podSelector:
    matchExpressions:
      - {key: app, operator: NotIn, values: [gateway]}
  ingress:
    - from:
        - podSelector: {}
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports:
        - port: 8080
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app: gateway}
  ingress:
    - ports:
        - port: 8080
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports:
        - port: 8081
