package org.quoridor.matchmaking.queue;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event;
import org.quoridor.matchmaking.match.ProposalSource;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/**
 * Stores tickets, in plain SQL so that one statement changes many. Several are locked in order of
 * id, so that transactions do not deadlock.
 */
@Singleton
class TicketRepository implements ProposalSource {
  private static final String RENEW =
      """
      update tickets set heard_at = ?, expires_at = greatest(expires_at, ?) where id in (
        select id from tickets where status in ('SEARCHING', 'PROPOSED') and %s = any(?) and heard_at <= ? and expires_at > ?
        for update skip locked)
      """;

  private static final String INSERT =
      """
      with previous as (
        update tickets set released = true
        where ? and player_id = ? and number = ? and not released returning id)
      insert into tickets (id, player_id, mode, size, players, rated, initial_seconds,
        increment_seconds, max_rating_gap, also_casual, bot_level, created_at, heard_at, expires_at,
        trace, status, cancel_requested, told, released)
      select ?, ?, ?, ?, ?, ?, ?, ?, ?::int, ?, ?, ?, ?, ?, ?::text, 'SEARCHING', false, false, false
      where (not ? or exists (select from previous))
        and not exists (select from tickets where player_id = ? and number > ?)
      on conflict do nothing
      """;

  private static final String UPDATE =
      """
      update tickets set (%1$s) = (select %1$s from (select changed.*) as columns)
      from unnest((select ?::uuid[]), ?, ?::uuid[], ?::int[], ?::bool[], ?::bool[], ?::bool[],
        ?::timestamptz[], ?::timestamptz[], ?::timestamptz[], ?::bool[], ?::bool[], ?::bool[], ?::int[])
        as changed (id, %1$s)
      where tickets.id = changed.id
      """
          .formatted(
              "status, game_id, max_rating_gap, also_casual, matched_casual, paused, heard_at,"
                  + " expires_at, settled_at, cancel_requested, told, released, version");

  private final Sql sql;
  private final ServerClock clock;
  private final TicketNotifier notifier;

  TicketRepository(Sql sql, ServerClock clock, TicketNotifier notifier) {
    this.notifier = notifier;
    this.sql = sql;
    this.clock = clock;
  }

  /**
   * Stores a new ticket. False if the player's tickets have changed since they were read.
   *
   * @param lastNumber the number of their newest ticket then
   * @param releaseLast that ticket's game has turned out to be over
   */
  boolean insert(TicketState ticket, long lastNumber, boolean releaseLast) {
    boolean inserted =
        sql.run(
                INSERT,
                releaseLast,
                ticket.playerId,
                lastNumber,
                ticket.id,
                ticket.playerId,
                ticket.mode,
                ticket.size,
                ticket.players,
                ticket.rated,
                ticket.initialSeconds,
                ticket.incrementSeconds,
                ticket.maxRatingGap,
                ticket.alsoCasual,
                ticket.botLevel,
                ticket.createdAt,
                ticket.heardAt,
                ticket.expiresAt,
                ticket.trace,
                releaseLast,
                ticket.playerId,
                lastNumber)
            > 0;
    if (inserted) {
      notifier.announce(ticket);
    }
    return inserted;
  }

  /** Stores locked tickets, and tells their owners of what has changed for them. */
  void save(List<TicketState> tickets) {
    if (tickets.isEmpty()) {
      return;
    }
    sql.run(
        UPDATE,
        Sql.columns(
            tickets,
            List.of(
                it -> it.id,
                it -> it.status,
                it -> it.gameId,
                it -> it.maxRatingGap,
                it -> it.alsoCasual,
                it -> it.matchedCasual,
                it -> it.paused,
                it -> it.heardAt,
                it -> it.expiresAt,
                it -> it.settledAt,
                it -> it.cancelRequested,
                it -> it.told,
                it -> it.released,
                it -> it.version)));
    tickets.forEach(notifier::announce);
  }

  /**
   * Records a poll of locked tickets, which may find that they have expired, and returns their
   * owners' views.
   */
  Map<UUID, Ticket> poll(List<TicketState> tickets) {
    Instant now = clock.now();
    Map<UUID, Ticket> views =
        tickets.stream().collect(Collectors.toMap(ticket -> ticket.id, ticket -> ticket.poll(now)));
    save(tickets);
    return views;
  }

  Optional<TicketState> find(UUID id) {
    return sql.first("select * from tickets where id = ?", TicketRepository::read, id);
  }

  /** A player's newest ticket, locked. Only that one can be open, or have a game in progress. */
  Optional<TicketState> lockLatest(UUID player) {
    return sql.first(
        "select * from tickets where player_id = ? order by number desc limit 1 for update",
        TicketRepository::read,
        player);
  }

  List<TicketState> lockAll(Collection<UUID> ids) {
    return locked("id = any((select ?::uuid[])::uuid[])", (Object) ids.toArray(UUID[]::new));
  }

  List<TicketState> lockOfGames(Collection<UUID> games) {
    return locked("game_id = any((select ?::uuid[])::uuid[])", (Object) games.toArray(UUID[]::new));
  }

  List<TicketState> lockExpired(Instant now) {
    return locked("status = 'SEARCHING' and expires_at <= ?", now);
  }

  List<TicketState> lockOpen() {
    return locked("status in ('SEARCHING', 'PROPOSED')");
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
        at.plus(TicketState.POLL_TTL),
        ids.toArray(UUID[]::new),
        unlessHeardAfter,
        at);
  }

  private List<TicketState> locked(String condition, Object... values) {
    return sql.list(
        "select * from tickets where " + condition + " order by id for update",
        TicketRepository::read,
        values);
  }

  List<TicketState> open(PageRequest page) {
    return sql.list(
        "select * from tickets where status in ('SEARCHING', 'PROPOSED') and number < ? order by"
            + " number desc limit ?",
        TicketRepository::read,
        page.below(),
        page.rows());
  }

  @Override
  public Set<UUID> proposedGames() {
    return Set.copyOf(
        sql.list(
            "select game_id from tickets where status = 'PROPOSED'",
            row -> Sql.id(row, "game_id")));
  }

  /** Which of the tickets have a final status. */
  List<UUID> settledAmong(List<UUID> ids) {
    return sql.list(
        "select id from tickets where id = any(?) and settled_at is not null",
        row -> Sql.id(row, "id"),
        (Object) ids.toArray(UUID[]::new));
  }

  /** Deletes tickets settled two days ago, which is longer than any queue game lasts. */
  @Scheduled(identity = "old-tickets", every = "1m", concurrentExecution = SKIP)
  void deleteOld() {
    sql.run(
        "delete from tickets where id in (select id from tickets where settled_at < ? order by"
            + " settled_at limit 50000)",
        clock.now().minus(Duration.ofDays(2)));
  }

  private static TicketState read(ResultSet row) throws SQLException {
    TicketState ticket = new TicketState();
    ticket.id = Sql.id(row, "id");
    ticket.number = row.getLong("number");
    ticket.playerId = Sql.id(row, "player_id");
    ticket.mode = row.getString("mode");
    ticket.size = row.getInt("size");
    ticket.players = row.getInt("players");
    ticket.rated = row.getBoolean("rated");
    ticket.initialSeconds = row.getInt("initial_seconds");
    ticket.incrementSeconds = row.getInt("increment_seconds");
    ticket.maxRatingGap = row.getObject("max_rating_gap", Integer.class);
    ticket.alsoCasual = row.getBoolean("also_casual");
    ticket.matchedCasual = row.getBoolean("matched_casual");
    ticket.paused = row.getBoolean("paused");
    ticket.botLevel = row.getInt("bot_level");
    ticket.heardAt = Sql.instant(row, "heard_at");
    ticket.status = TicketStatus.valueOf(row.getString("status"));
    ticket.gameId = row.getObject("game_id", UUID.class);
    ticket.createdAt = Sql.instant(row, "created_at");
    ticket.expiresAt = Sql.instant(row, "expires_at");
    ticket.settledAt = Sql.optionalInstant(row, "settled_at").orElse(null);
    ticket.cancelRequested = row.getBoolean("cancel_requested");
    ticket.told = row.getBoolean("told");
    ticket.released = row.getBoolean("released");
    ticket.trace = row.getString("trace");
    ticket.version = row.getInt("version");
    return ticket;
  }
}
