global:
  scrape_interval: 15s
  evaluation_interval: 30s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: agent-skills
    authorization: { credentials_file: /run/secrets/gateway-key }
    static_configs:
      - targets: ['gateway:8080']
    # Each worker has its own address under this name.
    dns_sd_configs:
      - { names: [worker], type: A, port: 8080 }
