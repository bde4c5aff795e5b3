apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../app]
labels:
  - {pairs: {app: gateway}, includeSelectors: true}
images:
  - {name: app, newName: quoridor/gateway}
patches:
  - target: {kind: Deployment}
    patch: |
      # It stays in service when a service does not, to answer 503 for that one alone.
      - {op: replace, path: /spec/template/spec/containers/0/readinessProbe/httpGet/path, value: /q/health/live}
      - {op: add, path: /spec/template/spec/containers/0/lifecycle, value: {preStop: {exec: {command: [sleep, "5"]}}}}
      # Its metrics have a port of their own, which the Service leaves out.
      - {op: add, path: /spec/template/spec/containers/0/args, value: [--metrics-port, "8081"]}
      - {op: add, path: /spec/template/spec/containers/0/ports/-, value: {containerPort: 8081}}
      - {op: replace, path: /spec/template/metadata/annotations/prometheus.io~1port, value: "8081"}
  - target: {name: app}
    patch: |
      - {op: replace, path: /metadata/name, value: gateway}
