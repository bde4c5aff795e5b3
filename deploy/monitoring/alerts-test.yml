# Run with: promtool test rules alerts-test.yml
# A check without exp_alerts expects the alert to be quiet.
rule_files: [alerts.yml]
tests:
  - name: a target stops answering
    interval: 1m
    input_series:
      - {series: 'up{job="quoridor", instance="game:8080"}', values: 1x5 0x5}
      - {series: 'up{job="other", instance="other:80"}', values: 0x11}
    alert_rule_test:
      - {alertname: ServiceDown, eval_time: 6m}
      - alertname: ServiceDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: page, job: quoridor, instance: "game:8080"}
            exp_annotations: {summary: "game:8080 does not answer"}

  - name: the last replica goes
    interval: 1m
    input_series:
      - {series: 'quoridor_gateway_replicas_ready{upstream="game"}', values: 2 1x4 0x5}
      - {series: 'quoridor_gateway_replicas_ready{upstream="rating"}', values: 2x11}
    alert_rule_test:
      - {alertname: NoReplicaReady, eval_time: 6m}
      - alertname: NoReplicaReady
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: page, upstream: game}
            exp_annotations: {summary: No replica of game-service can serve}

  - name: the targets vanish
    interval: 1m
    input_series:
      - {series: 'up{job="quoridor"}', values: 1x5 stale}
      - {series: 'up{job="other"}', values: 1x11}
    alert_rule_test:
      - {alertname: NothingScraped, eval_time: 7m}
      - alertname: NothingScraped
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: page, job: quoridor}
            exp_annotations: {summary: Prometheus has no target with the job label quoridor}

  - name: something holds vacuum back
    interval: 1m
    input_series:
      - {series: 'quoridor_database_transaction_id_age{service="game"}', values: 210000000x30 510000000x20}
    alert_rule_test:
      - {alertname: TransactionIdsAging, eval_time: 45m}
      - alertname: TransactionIdsAging
        eval_time: 46m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Vacuum is held back and transaction ids will run out}

  - name: one night's backup is made, and the next is not
    interval: 5m
    input_series:
      - {series: quoridor_backup_newest_timestamp_seconds, values: 0x288 86400x330}
    alert_rule_test:
      - {alertname: BackupOld, eval_time: 27h}
      - {alertname: BackupOld, eval_time: 50h}
      - alertname: BackupOld
        eval_time: 51h
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: There is no backup of the last 26 hours}

  - name: one service loses its database
    interval: 1m
    input_series:
      - {series: 'quoridor_database_up{service="game"}', values: 1x5 0x5}
      - {series: 'quoridor_database_up{service="rating"}', values: 1x11}
    alert_rule_test:
      - {alertname: DatabaseAway, eval_time: 5m}
      - alertname: DatabaseAway
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: A service cannot reach its database or write to it}

  - name: one outage, and later three
    interval: 1m
    input_series:
      - {series: 'quoridor_outages_total', values: 0x10 1x10 2 3 4x5}
    alert_rule_test:
      - {alertname: ClocksStopped, eval_time: 15m}
      - alertname: ClocksStopped
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Play was interrupted several times}

  - name: a service sheds load
    interval: 1m
    input_series:
      - {series: 'quoridor_overload_refusals_total', values: 0x10 0+600x10}
    alert_rule_test:
      - {alertname: Overloaded, eval_time: 13m}
      - alertname: Overloaded
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Requests are refused for want of threads}

  - name: the gateway sheds load
    interval: 1m
    input_series:
      - {series: 'quoridor_gateway_refusals_total{reason="overloaded"}', values: 0x10 0+600x10}
      - {series: 'quoridor_gateway_refusals_total{reason="unavailable"}', values: 0+600x21}
    alert_rule_test:
      - {alertname: Overloaded, eval_time: 13m}
      - alertname: Overloaded
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Requests are refused for want of threads}

  - name: commits slow down
    interval: 1m
    input_series:
      - {series: 'quoridor_moves_seconds_bucket{le="0.05"}', values: 0+100x20 2090+90x20}
      - {series: 'quoridor_moves_seconds_bucket{le="0.5"}', values: 0+100x41}
      - {series: 'quoridor_moves_seconds_bucket{le="+Inf"}', values: 0+100x41}
    alert_rule_test:
      - {alertname: SlowMoves, eval_time: 20m}
      - alertname: SlowMoves
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: One move in a hundred takes over 100 ms to commit}

  - name: a subscriber falls behind
    interval: 1m
    input_series:
      - {series: 'quoridor_events_oldest_seconds', values: 0x5 70+60x5}
    alert_rule_test:
      - {alertname: EventsBehind, eval_time: 7m}
      - alertname: EventsBehind
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Matches and ratings are late}

  - name: Kafka is away
    interval: 1m
    input_series:
      - {series: 'quoridor_events_oldest_seconds', values: 0x11}
      - {series: 'quoridor_events_unsent_seconds', values: 0x5 70+60x5}
    alert_rule_test:
      - {alertname: EventsBehind, eval_time: 7m}
      - alertname: EventsBehind
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Matches and ratings are late}

  - name: an event is parked
    interval: 1m
    input_series:
      - {series: 'quoridor_events_parked', values: 0x5 1x5}
    alert_rule_test:
      - {alertname: EventsParked, eval_time: 5m}
      - alertname: EventsParked
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: An event keeps failing and waits for an admin}

  - name: the first error of a service
    interval: 1m
    input_series:
      - {series: 'quoridor_server_errors_total', values: 0x15 1x15}
    alert_rule_test:
      - {alertname: ServerErrors, eval_time: 15m}
      - alertname: ServerErrors
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: A request met a fault in the server}
      - {alertname: ServerErrors, eval_time: 28m}

  - name: an error before the first scrape
    interval: 1m
    input_series:
      - {series: 'quoridor_server_errors_total', values: _x16 1x15}
    alert_rule_test:
      - {alertname: ServerErrors, eval_time: 15m}
      - alertname: ServerErrors
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: A request met a fault in the server}
      - {alertname: ServerErrors, eval_time: 28m}

  - name: a route's first 500, and later its second
    interval: 1m
    input_series:
      - {series: 'http_server_requests_seconds_count{status="500"}', values: _x16 1x15 2x5}
    alert_rule_test:
      - {alertname: ServerErrors, eval_time: 15m}
      - alertname: ServerErrors
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: A request met a fault in the server}
      - {alertname: ServerErrors, eval_time: 28m}
      - alertname: ServerErrors
        eval_time: 32m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: A request met a fault in the server}

  - name: a job keeps failing
    interval: 1m
    input_series:
      - {series: 'quoridor_job_failures_total{task="flags"}', values: 0x10 0+300x10}
      - {series: 'quoridor_job_failures_total{task="pings"}', values: 0+1x21}
    alert_rule_test:
      - {alertname: JobFailing, eval_time: 13m}
      - alertname: JobFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: ticket, task: flags}
            exp_annotations: {summary: The background job flags keeps failing}

  - name: notifications wait to be sent
    interval: 1m
    input_series:
      - {series: quoridor_notifications_oldest_seconds, values: 0+60x20}
    alert_rule_test:
      - {alertname: NotificationsBehind, eval_time: 14m}
      - alertname: NotificationsBehind
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: Notifications wait to be sent}
