apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../app]
labels:
  - {pairs: {app: matchmaking-service}, includeSelectors: true}
images:
  - {name: app, newName: quoridor/matchmaking-service}
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - {name: QUORIDOR_DB_USER, value: matchmaking}
          - name: QUORIDOR_DB_PASSWORD
            valueFrom: {secretKeyRef: {name: secrets, key: MATCHMAKING_DB_PASSWORD}}
  - target: {name: app}
    patch: |
      - {op: replace, path: /metadata/name, value: matchmaking-service}
