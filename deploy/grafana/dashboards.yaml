apiVersion: 1
providers:
  - { name: agent-skills, type: file, options: { path: /etc/grafana/dashboards } }
