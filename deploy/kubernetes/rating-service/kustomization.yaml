apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../app]
labels:
  - {pairs: {app: rating-service}, includeSelectors: true}
images:
  - {name: app, newName: quoridor/rating-service}
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - {name: QUORIDOR_DB_USER, value: rating}
          - name: QUORIDOR_DB_PASSWORD
            valueFrom: {secretKeyRef: {name: secrets, key: RATING_DB_PASSWORD}}
          - name: QUORIDOR_ADMIN_PASSWORD
            valueFrom: {secretKeyRef: {name: secrets, key: QUORIDOR_ADMIN_PASSWORD}}
  - target: {name: app}
    patch: |
      - {op: replace, path: /metadata/name, value: rating-service}
