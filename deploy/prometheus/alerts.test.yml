# promtool test rules alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: A healthy gateway whose callers make mistakes raises nothing
    interval: 1m
    input_series:
      - { series: 'up{job="agent-skills",instance="a"}', values: 1x20 0 1x10 }
      - {
          series: 'agent_skill_execution_duration_seconds_count{skill_id="db.query"}',
          values: 0+100x30,
        }
      - {
          series: 'agent_skill_error_count_total{skill_id="db.query",error_code="INPUT_VALIDATION_FAILED"}',
          values: 0+50x30,
        }
      - {
          series: 'agent_skill_error_count_total{skill_id="db.query",error_code="TIMEOUT"}',
          values: 0+1x30,
        }
      - {
          series: 'agent_skill_gateway_refusals_total{instance="a",reason="UNAUTHENTICATED"}',
          values: 0+60x30,
        }
      - { series: 'agent_skill_open_circuits{skill_id="db.query"}', values: _x10 1 stale }
      - { series: agent_skill_pending_approvals, values: 0x20 1 0x10 }
    promql_expr_test:
      - { expr: 'max_over_time(ALERTS{alertstate="firing"}[30m])', eval_time: 30m, exp_samples: [] }

  - name: Each fault raises its alert
    interval: 1m
    input_series:
      - { series: 'up{job="agent-skills",instance="a"}', values: 0x20 }
      - {
          series: 'agent_skill_execution_duration_seconds_count{skill_id="email.send"}',
          values: 0+100x20,
        }
      - {
          series: 'agent_skill_error_count_total{skill_id="email.send",error_code="SMTP_CONNECTION_FAILED"}',
          values: 0+10x20,
        }
      - { series: 'agent_skill_open_circuits{skill_id="db.query"}', values: 1x20 }
      - {
          series: 'agent_skill_gateway_refusals_total{instance="b",reason="OVERLOADED"}',
          values: 0+60x20,
        }
      - { series: agent_skill_pending_approvals, values: 1x20 }
    promql_expr_test:
      - expr: sum by (alertname, instance, skill_id) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="ServerDown",instance="a"}', value: 1 }
          - { labels: '{alertname="SkillFailing",skill_id="email.send"}', value: 1 }
          - { labels: '{alertname="CircuitOpen",skill_id="db.query"}', value: 1 }
          - { labels: '{alertname="GatewayOverloaded",instance="b"}', value: 1 }
          - { labels: '{alertname="ApprovalWaiting"}', value: 1 }

  - name: The first unknown outcome is seen, and so is a later one
    interval: 1m
    input_series:
      - {
          series: 'agent_skill_error_count_total{skill_id="email.send",error_code="OUTCOME_UNKNOWN"}',
          values: _x15 1x20 2x5,
        }
    promql_expr_test:
      - { expr: count(ALERTS), eval_time: 16m, exp_samples: [{ labels: '{}', value: 1 }] }
      - { expr: count(ALERTS), eval_time: 30m, exp_samples: [] }
      - { expr: count(ALERTS), eval_time: 38m, exp_samples: [{ labels: '{}', value: 1 }] }
