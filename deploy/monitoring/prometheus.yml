# For ./quoridor up with its default data directory. Paths are relative to this file.
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: quoridor
    metrics_path: /q/metrics
    file_sd_configs:
      - files: [../../data/run/prometheus-targets.json]
