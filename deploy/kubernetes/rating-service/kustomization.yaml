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
          - name: QUORIDOR_TELEGRAM_TOKEN
            valueFrom: {secretKeyRef: {name: secrets, key: QUORIDOR_TELEGRAM_TOKEN, optional: true}}
          - name: QUORIDOR_WEBHOOK_URL
            valueFrom: {secretKeyRef: {name: secrets, key: QUORIDOR_WEBHOOK_URL, optional: true}}
          - name: QUORIDOR_WEBHOOK_SECRET
            valueFrom: {secretKeyRef: {name: secrets, key: QUORIDOR_WEBHOOK_SECRET, optional: true}}
  - target: {name: app}
    patch: |
      - {op: replace, path: /metadata/name, value: rating-service}
