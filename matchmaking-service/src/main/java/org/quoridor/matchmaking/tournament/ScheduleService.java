package org.quoridor.matchmaking.tournament;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.jobs.SlowerWhenIdle;

/**
 * Makes the tournaments of the schedules. Each is made in the transaction that advances its locked
 * schedule, and so only once.
 */
@Singleton
@Transactional
class ScheduleService implements PanacheRepositoryBase<ScheduleEntity, UUID> {
  static final int MAX_SCHEDULES = 100;

  private final TournamentRepository tournaments;
  private final Scorekeeper scorekeeper;
  private final Sql sql;
  private final ServerClock clock;

  ScheduleService(
      TournamentRepository tournaments, Scorekeeper scorekeeper, Sql sql, ServerClock clock) {
    this.tournaments = tournaments;
    this.scorekeeper = scorekeeper;
    this.sql = sql;
    this.clock = clock;
  }

  /** Repeating a schedule returns the one that exists. */
  ScheduleEntity add(
      TournamentTerms terms,
      Instant firstStart,
      ScheduleEntity.Period every,
      ZoneId zone,
      boolean startGiven) {
    sql.lock("tournament schedules");
    List<ScheduleEntity> all = listAll();
    Optional<ScheduleEntity> same =
        all.stream()
            .filter(
                it ->
                    it.terms.equals(terms)
                        && it.every == every
                        && (!startGiven || it.firstStartsAt.equals(firstStart)))
            .findFirst();
    if (same.isPresent()) {
      return same.get();
    }
    if (all.size() >= MAX_SCHEDULES) {
      throw CommonError.WRONG_STATE.because(
          "There are " + MAX_SCHEDULES + " schedules: delete one first.");
    }
    ScheduleEntity schedule = new ScheduleEntity();
    schedule.id = UUID.randomUUID();
    schedule.terms = terms;
    schedule.every = every;
    schedule.timeZone = zone.getId();
    schedule.firstStartsAt = firstStart;
    makeOccurrence(schedule, firstStart);
    persist(schedule);
    return schedule;
  }

  /** Also cancels its tournament that has not started. */
  ScheduleEntity remove(String id) {
    ScheduleEntity schedule =
        WireFormat.id(id)
            .flatMap(it -> findByIdOptional(it, LockModeType.PESSIMISTIC_WRITE))
            .orElseThrow(() -> CommonError.NOT_FOUND.because("No schedule has this id."));
    tournaments
        .lockUpcomingOf(schedule.id)
        .forEach(
            tournament ->
                scorekeeper.end(
                    tournament, TournamentStatus.CANCELLED, EarlyEnd.CALLED_OFF, clock.now()));
    delete(schedule);
    return schedule;
  }

  /** Occurrences that fell in an outage are skipped. */
  @Scheduled(
      identity = "tournament-schedules",
      every = "5s",
      concurrentExecution = SKIP,
      skipExecutionIf = SlowerWhenIdle.class)
  void makeDue() {
    Instant now = clock.now();
    find("latestStartsAt <= ?1 order by id", now)
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .list()
        .forEach(schedule -> makeOccurrence(schedule, schedule.startAfter(now)));
  }

  private void makeOccurrence(ScheduleEntity schedule, Instant start) {
    TournamentEntity tournament = TournamentEntity.create(schedule.terms, start);
    tournament.scheduleId = schedule.id;
    tournaments.persist(tournament);
    schedule.latestStartsAt = start;
  }
}
