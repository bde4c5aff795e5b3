# Prometheus alert rules. docs/monitoring.md says what to do about each, and alerts-test.yml tests them.
groups:
  - name: quoridor
    rules:
      - alert: ServiceDown
        expr: up{job="quoridor"} == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} does not answer"}
      # A pod that has gone is no target, so ServiceDown cannot see it.
      - alert: NoReplicaReady
        expr: max by (upstream) (quoridor_gateway_replicas_ready) == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "No replica of {{ $labels.upstream }}-service can serve"}
      - alert: NothingScraped
        expr: absent(up{job="quoridor"})
        for: 2m
        labels: {severity: page}
        annotations: {summary: Prometheus has no target with the job label quoridor}
      - alert: DatabaseAway
        expr: min(quoridor_database_up) == 0
        for: 30s
        labels: {severity: page}
        annotations: {summary: A service cannot reach its database or write to it}
      # Autovacuum keeps the age near 200 million, and PostgreSQL stops taking writes at 2.1 billion.
      - alert: TransactionIdsAging
        expr: max(quoridor_database_transaction_id_age) > 500e6
        for: 15m
        labels: {severity: page}
        annotations: {summary: Vacuum is held back and transaction ids will run out}
      - alert: BackupOld
        expr: time() - max(quoridor_backup_newest_timestamp_seconds) > 26 * 3600
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: There is no backup of the last 26 hours}
      - alert: ClocksStopped
        expr: sum(increase(quoridor_outages_total[10m])) > 2
        labels: {severity: page}
        annotations: {summary: Play was interrupted several times}
      - alert: Overloaded
        expr: sum(rate(quoridor_overload_refusals_total[5m])) > 1 or sum(rate(quoridor_gateway_refusals_total{reason="overloaded"}[5m])) > 1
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
      - alert: NotificationsBehind
        expr: max(quoridor_notifications_oldest_seconds) > 600
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: Notifications wait to be sent}
      # increase() cannot see the step to a series' first value, so a new series counts whole.
      - alert: ServerErrors
        expr: >
          sum(increase(quoridor_server_errors_total[10m])) > 0
          or sum(quoridor_server_errors_total unless quoridor_server_errors_total offset 10m) > 0
          or sum(increase(http_server_requests_seconds_count{status="500"}[10m])) > 0
          or sum(http_server_requests_seconds_count{status="500"} unless http_server_requests_seconds_count{status="500"} offset 10m) > 0
        labels: {severity: ticket}
        annotations: {summary: A request met a fault in the server}
      - alert: JobFailing
        expr: sum by (task) (rate(quoridor_job_failures_total[5m])) > 0.5
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "The background job {{ $labels.task }} keeps failing"}
