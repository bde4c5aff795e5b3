package org.quoridor.rating.notification;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.rating.notification.inbox.NotificationRepository;

/** Announces, each Monday, who won the most rated games in the week before. */
@Singleton
class WeeklyTable {
  /** In UTC. */
  private static final Duration AFTER_MIDNIGHT = Duration.ofHours(9);

  /** A server that is down for longer skips the week. */
  private static final Duration LASTS = Duration.ofDays(1);

  private static final int LINES = 10;

  private final WeeklyWinsRepository wins;
  private final NotificationRepository notifications;
  private final Outbox outbox;
  private final ServerClock clock;

  WeeklyTable(
      WeeklyWinsRepository wins,
      NotificationRepository notifications,
      Outbox outbox,
      ServerClock clock) {
    this.wins = wins;
    this.notifications = notifications;
    this.outbox = outbox;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    Duration interval = Duration.ofMinutes(10);
    jobs.start(
        "weekly-table",
        LoopTiming.every(interval).whenIdle(interval),
        Loop.of(this::announceIfDue));
  }

  /** Replicas that do so together publish the same subject, which is announced once. */
  @Transactional
  void announceIfDue() {
    Instant now = clock.now();
    Instant monday =
        LocalDate.ofInstant(now.minus(AFTER_MIDNIGHT), ZoneOffset.UTC)
            .with(DayOfWeek.MONDAY)
            .atStartOfDay(ZoneOffset.UTC)
            .toInstant();
    Instant expiresAt = monday.plus(AFTER_MIDNIGHT).plus(LASTS);
    UUID subject = Happening.subject("week until " + monday);
    if (now.isBefore(expiresAt) && !notifications.hasHeardOf(subject)) {
      List<WeeklyWinsRepository.Wins> best =
          wins.most(monday.minus(Duration.ofDays(7)), monday, LINES);
      Facts table =
          Facts.ranking(
              best.stream().map(WeeklyWinsRepository.Wins::player).toList(),
              best.stream().map(WeeklyWinsRepository.Wins::wins).toList());
      outbox.publish(
          new Event.Happened(
              subject,
              1,
              best.isEmpty()
                  ? List.of()
                  : List.of(Happening.announce(HappeningType.WEEKLY_TABLE, expiresAt, table))));
    }
  }
}
