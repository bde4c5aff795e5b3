apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../app]
labels:
  - {pairs: {app: game-service}, includeSelectors: true}
images:
  - {name: app, newName: quoridor/game-service}
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - {name: QUORIDOR_DB_USER, value: game}
          - name: QUORIDOR_DB_PASSWORD
            valueFrom: {secretKeyRef: {name: secrets, key: GAME_DB_PASSWORD}}
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value: {requests: {cpu: "2", memory: 2Gi}, limits: {memory: 2Gi}}
  - target: {name: app}
    patch: |
      - {op: replace, path: /metadata/name, value: game-service}
