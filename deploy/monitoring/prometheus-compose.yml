# For compose.yaml. The targets are named, so that one that has stopped is still reported as down.
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: quoridor
    metrics_path: /q/metrics
    static_configs:
      - {targets: ["game-service:8080"], labels: {service: game}}
      - {targets: ["rating-service:8080"], labels: {service: rating}}
      - {targets: ["matchmaking-service:8080"], labels: {service: matchmaking}}
      - {targets: ["gateway:8081"], labels: {service: gateway}}
