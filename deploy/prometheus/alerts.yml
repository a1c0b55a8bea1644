groups:
  - name: agent-skills
    rules:
      - alert: ServerDown
        expr: up{job="agent-skills"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} does not answer, or refuses the scraping key.'

      # A counter first appears at 1, which increase() alone would miss.
      - alert: WriteOutcomeUnknown
        expr: |
          sum by (skill_id) (
            increase(agent_skill_error_count_total{error_code="OUTCOME_UNKNOWN"}[10m]) > 0
            or (
              agent_skill_error_count_total{error_code="OUTCOME_UNKNOWN"}
              unless agent_skill_error_count_total offset 10m
            )
          )
        labels: { severity: warning }
        annotations:
          summary: 'A write of {{ $labels.skill_id }} may or may not have happened. The log has its request id.'

      # Models send wrong input all the time, so only the faults of a skill or its target count.
      - alert: SkillFailing
        expr: |
          sum by (skill_id) (rate(agent_skill_error_count_total{error_code=~"TIMEOUT|INTERNAL_ERROR|OUTPUT_VALIDATION_FAILED|CONFIG_INVALID|REMOTE_UNAVAILABLE|.*(CONNECTION|AUTHENTICATION)_FAILED"}[5m]))
            / sum by (skill_id) (rate(agent_skill_execution_duration_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'More than 5% of the calls of {{ $labels.skill_id }} fail through no fault of the caller.'

      # A circuit lets one call try again every few seconds, so it is not open at every scrape.
      - alert: CircuitOpen
        expr: max by (skill_id) (max_over_time(agent_skill_open_circuits[2m])) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'A target of {{ $labels.skill_id }} keeps failing. GET /health names it.'

      - alert: GatewayOverloaded
        expr: |
          sum by (instance) (
            rate(agent_skill_gateway_refusals_total{reason=~"OVERLOADED|INSUFFICIENT_MEMORY"}[5m])
            or rate(agent_skill_error_count_total{error_code=~"OVERLOADED|INSUFFICIENT_MEMORY"}[5m])
          ) > 0.1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} turns calls away for want of room, memory or Redis.'

      - alert: ApprovalWaiting
        expr: max(agent_skill_pending_approvals) > 0
        for: 2m
        labels: { severity: info }
        annotations:
          summary: A call waits for an approver.
