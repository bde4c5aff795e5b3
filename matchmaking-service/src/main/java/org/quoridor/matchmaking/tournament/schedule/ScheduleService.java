package org.quoridor.matchmaking.tournament.schedule;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.tournament.director.Scorekeeper;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.matchmaking.tournament.view.TournamentAnnouncer;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Makes the tournaments of the schedules. Each is made in the transaction that advances its
 * schedule, under one lock, and so only once.
 */
@Singleton
@Transactional
public class ScheduleService {
  static final int MAX_SCHEDULES = 100;
  private static final String LOCK = "tournament schedules";

  private final TournamentRepository tournaments;
  private final Scorekeeper scorekeeper;
  private final ServerClock clock;
  private final TournamentNotifier notifier;
  private final AdvisoryLocks locks;
  private final ScheduleRepository schedules;
  private final TournamentAnnouncer announcer;

  ScheduleService(
      TournamentRepository tournaments,
      Scorekeeper scorekeeper,
      ServerClock clock,
      TournamentNotifier notifier,
      AdvisoryLocks locks,
      ScheduleRepository schedules,
      TournamentAnnouncer announcer) {
    this.tournaments = tournaments;
    this.scorekeeper = scorekeeper;
    this.clock = clock;
    this.notifier = notifier;
    this.locks = locks;
    this.schedules = schedules;
    this.announcer = announcer;
  }

  /**
   * Makes a schedule, or corrects the one that has these terms and this period. A null zone or
   * start, or an empty description, leaves an existing schedule's as it is.
   */
  public ScheduleEntity put(
      TournamentTerms terms,
      ScheduleEntity.Period every,
      @Nullable ZoneId zone,
      @Nullable Instant start) {
    locks.lock(LOCK);
    List<ScheduleEntity> all = schedules.oldestFirst();
    List<ScheduleEntity> same =
        all.stream()
            .filter(
                it ->
                    it.terms.withTexts(it.terms.name(), terms.description()).equals(terms)
                        && it.every == every)
            .toList();
    if (!same.isEmpty()) {
      return correct(describe(meantAmong(same, start), terms.description()), zone, start);
    }
    if (all.size() >= MAX_SCHEDULES) {
      throw CommonError.WRONG_STATE.because(
          "There are " + MAX_SCHEDULES + " schedules: delete one first.");
    }
    ZoneId local = Objects.requireNonNullElse(zone, ZoneId.of("UTC"));
    ScheduleEntity schedule = new ScheduleEntity();
    schedule.id = UUID.randomUUID();
    schedule.terms = terms;
    schedule.every = every;
    schedule.timeZone = local.getId();
    schedule.firstStartsAt =
        Objects.requireNonNullElse(
            start,
            clock.now().atZone(local).truncatedTo(ChronoUnit.HOURS).plusHours(1).toInstant());
    makeOccurrence(schedule, schedule.firstStartsAt);
    schedules.persist(schedule);
    return schedule;
  }

  private static ScheduleEntity meantAmong(List<ScheduleEntity> same, @Nullable Instant start) {
    return same.stream()
        .filter(it -> same.size() == 1 || it.firstStartsAt.equals(start))
        .findFirst()
        .orElseThrow(
            () ->
                CommonError.WRONG_STATE.because(
                    "Several schedules have this name and these terms: delete the one to correct,"
                        + " and give the new one another name."));
  }

  private ScheduleEntity describe(ScheduleEntity schedule, String description) {
    if (!description.isEmpty() && !description.equals(schedule.terms.description())) {
      schedule.terms = schedule.terms.withTexts(schedule.terms.name(), description);
      for (TournamentEntity upcoming : tournaments.lockUpcomingOf(schedule.id)) {
        upcoming.terms = upcoming.terms.withTexts(upcoming.terms.name(), description);
        upcoming.version++;
      }
    }
    return schedule;
  }

  /** The upcoming tournament moves to the new start, and keeps its players. */
  private ScheduleEntity correct(
      ScheduleEntity schedule, @Nullable ZoneId zone, @Nullable Instant start) {
    if (zone != null && !zone.getId().equals(schedule.timeZone)) {
      schedule.timeZone = zone.getId();
      schedule.firstStartsAt = schedule.latestStartsAt;
    }
    if (start != null && !start.equals(schedule.firstStartsAt)) {
      schedule.firstStartsAt = start;
      tournaments.lockUpcomingOf(schedule.id).stream()
          .filter(tournament -> tournament.startsAt.equals(schedule.latestStartsAt))
          .findFirst()
          .ifPresentOrElse(
              tournament -> {
                tournament.moveStart(start, clock.now());
                announcer.withdrawReminder(tournament);
                notifier.tellAll(tournament);
              },
              () -> makeOccurrence(schedule, start));
      schedule.latestStartsAt = start;
    }
    return schedule;
  }

  /** Also cancels its tournament that has not started. */
  public ScheduleEntity remove(String id) {
    locks.lock(LOCK);
    ScheduleEntity schedule =
        WireFormat.id(id)
            .flatMap(schedules::findByIdOptional)
            .orElseThrow(() -> CommonError.NOT_FOUND.because("No schedule has this id."));
    tournaments
        .lockUpcomingOf(schedule.id)
        .forEach(
            tournament ->
                scorekeeper.end(
                    tournament, TournamentStatus.CANCELLED, EarlyEnd.CALLED_OFF, clock.now()));
    schedules.delete(schedule);
    return schedule;
  }

  @Transactional(Transactional.TxType.SUPPORTS)
  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("tournament-schedules", Duration.ofSeconds(5), this::makeDue);
  }

  List<ScheduleEntity> all() {
    return schedules.oldestFirst();
  }

  /** Gives each schedule a tournament to join. Occurrences that fell in an outage are skipped. */
  public void makeDue() {
    Instant now = clock.now();
    locks.lock(LOCK);
    schedules
        .due(now)
        .forEach(
            schedule ->
                makeOccurrence(
                    schedule,
                    schedule.startAfter(Collections.max(List.of(now, schedule.latestStartsAt)))));
  }

  private void makeOccurrence(ScheduleEntity schedule, Instant start) {
    TournamentEntity tournament = TournamentEntity.create(schedule.terms, start, clock.now());
    tournament.scheduleId = schedule.id;
    tournaments.persist(tournament);
    schedule.latestStartsAt = start;
  }
}
