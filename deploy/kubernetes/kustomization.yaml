# Needs secrets.env beside it: see docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: quoridor
resources:
  - namespace.yaml
  - postgres.yaml
  - gateway
  - game-service
  - rating-service
  - matchmaking-service
configMapGenerator:
  - name: settings
    envs: [settings.env]
  - name: postgres-init
    files: [init.sql]
secretGenerator:
  - name: secrets
    envs: [secrets.env]
