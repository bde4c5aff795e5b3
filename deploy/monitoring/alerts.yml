# Prometheus alert rules. docs/operations.md says what to do about each.
groups:
  - name: quoridor
    rules:
      - alert: ServiceDown
        expr: up{job="quoridor"} == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} does not answer"}
      - alert: DatabaseAway
        expr: min(quoridor_database_up) == 0
        for: 30s
        labels: {severity: page}
        annotations: {summary: A service cannot reach its database}
      - alert: ClocksStopped
        expr: sum(increase(quoridor_outages_total[10m])) > 2
        labels: {severity: page}
        annotations: {summary: Play was interrupted several times}
      - alert: Overloaded
        expr: sum(rate(quoridor_overload_refusals_total[5m])) > 1
        for: 5m
        labels: {severity: page}
        annotations: {summary: Requests are refused for want of threads}
      - alert: SlowMoves
        expr: histogram_quantile(0.99, sum by (le) (rate(quoridor_moves_seconds_bucket[5m]))) > 0.1
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: One move in a hundred takes over 100 ms to commit}
      - alert: EventsBehind
        expr: max(quoridor_events_oldest_seconds) > 60 or max(quoridor_events_unsent_seconds) > 60
        for: 2m
        labels: {severity: page}
        annotations: {summary: Matches and ratings are late}
      - alert: EventsParked
        expr: max(quoridor_events_parked) > 0
        labels: {severity: ticket}
        annotations: {summary: An event keeps failing and waits for an admin}
      - alert: ServerErrors
        expr: sum(increase(http_server_requests_seconds_count{status="500"}[10m])) > 0
        labels: {severity: ticket}
        annotations: {summary: A request met a fault in the server}
      - alert: JobFailing
        expr: sum by (task) (rate(quoridor_job_failures_total[5m])) > 0.5
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "The background job {{ $labels.task }} keeps failing"}
