package org.quoridor.matchmaking.queue;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.matchmaking.match.ProposalSource;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/** Finds tickets. Several are locked in order of id, so that transactions do not deadlock. */
@Singleton
class TicketRepository implements PanacheRepositoryBase<TicketEntity, UUID>, ProposalSource {
  private static final String RENEW =
      """
      update tickets set heard_at = ?, expires_at = greatest(expires_at, ?) where id in (
        select id from tickets where status in ('SEARCHING', 'PROPOSED') and %s = any(?) and heard_at <= ? and expires_at > ?
        for update skip locked)
      """;

  private final Sql sql;
  private final ServerClock clock;

  TicketRepository(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** A player's newest ticket, locked. Only that one can be open, or have a game in progress. */
  Optional<TicketEntity> lockLatest(UUID player) {
    return find("playerId = ?1 order by number desc", player)
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .firstResultOptional();
  }

  Optional<TicketEntity> ofPlayer(UUID id, UUID player, LockModeType lock) {
    return findByIdOptional(id, lock).filter(ticket -> ticket.playerId.equals(player));
  }

  List<TicketEntity> lockAll(Collection<UUID> ids) {
    return locked("id in ?1", ids);
  }

  List<TicketEntity> lockOfGame(UUID game) {
    return locked("gameId = ?1", game);
  }

  List<TicketEntity> lockExpired(Instant now) {
    return locked("status = SEARCHING and expiresAt <= ?1", now);
  }

  List<TicketEntity> lockOpen() {
    return locked("status in ?1", List.of(TicketStatus.SEARCHING, TicketStatus.PROPOSED));
  }

  /**
   * Records that these tickets are being polled. Those that were renewed a moment ago are skipped.
   */
  void renewPolled(List<UUID> ids) {
    Instant now = clock.now();
    renew("id", ids, now, now.minus(TicketLongPolls.RENEW_AFTER));
  }

  /** An open stream keeps a ticket alive, as a poll does. */
  void on(@Observes Event.PlayersPresent event) {
    renew("player_id", event.players(), event.at(), event.at());
  }

  private void renew(String column, List<UUID> ids, Instant at, Instant unlessHeardAfter) {
    sql.run(
        RENEW.formatted(column),
        at,
        at.plus(TicketEntity.POLL_TTL),
        ids.toArray(UUID[]::new),
        unlessHeardAfter,
        at);
  }

  private List<TicketEntity> locked(String condition, Object value) {
    return find(condition + " order by id", value).withLock(LockModeType.PESSIMISTIC_WRITE).list();
  }

  List<TicketEntity> open(PageRequest page) {
    return find(
            "status in (SEARCHING, PROPOSED) and number < ?1 order by number desc", page.below())
        .range(0, page.limit())
        .list();
  }

  @Override
  @Transactional
  public Set<UUID> proposedGames() {
    return Set.copyOf(
        find("select gameId from TicketEntity where status = PROPOSED").project(UUID.class).list());
  }

  /**
   * Which of the tickets have a final status. Plain SQL, as it runs on thousands of ids ten times a
   * second.
   */
  List<UUID> settledAmong(List<UUID> ids) {
    return sql.list(
        "select id from tickets where id = any(?) and settled_at is not null",
        row -> Sql.id(row, "id"),
        (Object) ids.toArray(UUID[]::new));
  }

  /** Deletes tickets settled two days ago, which is longer than any queue game lasts. */
  @Scheduled(identity = "old-tickets", every = "1m", concurrentExecution = SKIP)
  @Transactional
  void deleteOld() {
    delete(
        "id in (select id from TicketEntity where settledAt < ?1 order by settledAt limit 50000)",
        clock.now().minus(Duration.ofDays(2)));
  }
}
