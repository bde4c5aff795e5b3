package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.PageRequest;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.events.Traces;

/**
 * The table of tickets. Each change is one statement that is right whatever state it finds, so a
 * request needs no transaction. Rows are locked in order of id, so that nobody deadlocks.
 */
@Singleton
class Tickets {
  /** A ticket that nobody has polled for this long belongs to someone who has left. */
  private static final Duration UNWATCHED_LIFE = Duration.ofSeconds(60);

  private static final String OPEN = "status in ('SEARCHING', 'PROPOSED')";
  private static final String DUE = "(status = 'SEARCHING' and expires_at <= now)";

  /** The owner has just been heard from, and is being shown the ticket. */
  private static final String SHOW =
      """
      status = case when %1$s then 'EXPIRED' else status end,
      settled_at = case when %1$s then expires_at else settled_at end,
      expires_at = case when %2$s and not %1$s then now + interval '%3$d s' else expires_at end,
      told = status = 'MATCHED'
      """
          .formatted(DUE, OPEN, UNWATCHED_LIFE.toSeconds());

  /** If it is too late, the wish is kept, in case the match falls through. */
  private static final String CANCEL =
      """
      status = case when %s then 'EXPIRED' when status = 'SEARCHING' then 'CANCELLED' else status end,
      settled_at = case when status = 'SEARCHING' then least(expires_at, now) else settled_at end,
      cancel_requested = true
      """
          .formatted(DUE);

  private final Sql sql;
  private final ServerClock clock;

  Tickets(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  Optional<StoredTicket> find(UUID id, UUID owner) {
    return sql.first(
        "select * from tickets where id = ? and player_id = ?", StoredTicket::read, id, owner);
  }

  /** A player's newest ticket: only that one can be open, or lead to a game in progress. */
  Optional<StoredTicket> latest(UUID player) {
    return sql.first(
        "select * from tickets where player_id = ? order by number desc limit 1",
        StoredTicket::read,
        player);
  }

  List<StoredTicket> open(PageRequest page) {
    return sql.list(
        "select * from tickets where " + OPEN + " and number < ? order by number desc limit ?",
        StoredTicket::read,
        page.below(),
        page.rows());
  }

  /** Makes a ticket, unless the player has got another since the one numbered {@code after}. */
  Optional<StoredTicket> issue(UUID player, Pool pool, @Nullable Integer maxGap, long after) {
    Instant now = clock.now();
    return sql.first(
        """
        insert into tickets (id, player_id, mode, size, players, rated, max_rating_gap, created_at,
          expires_at, trace, status, cancel_requested, told, released)
        select gen_random_uuid(), ?, ?, ?, ?, ?, ?::int, ?, ?, ?, 'SEARCHING', false, false, false
        where not exists (select from tickets where player_id = ? and number > ?)
        on conflict do nothing returning *
        """,
        StoredTicket::read,
        player,
        pool.setup().mode(),
        pool.setup().size(),
        pool.setup().players(),
        pool.rated(),
        maxGap,
        now,
        now.plus(UNWATCHED_LIFE),
        Traces.current(),
        player,
        after);
  }

  /** Takes an open ticket's wishes anew, as when its request is sent again. */
  void renew(UUID id, @Nullable Integer maxGap) {
    change("max_rating_gap = ?::int, cancel_requested = false", "id = ? and " + OPEN, maxGap, id);
  }

  StoredTicket show(UUID id) {
    return change(SHOW, "id = ?", id).get(0);
  }

  /** Shows up to {@code limit} tickets: the settled ones of those polled, and all the overdue. */
  List<StoredTicket> showDue(Collection<UUID> polled, Collection<UUID> overdue, int limit) {
    return change(
        SHOW,
        "id = any(array(select id from tickets"
            + " where id = any(?) and (settled_at is not null or id = any(?)) limit ?))",
        polled.toArray(UUID[]::new),
        overdue.toArray(UUID[]::new),
        limit);
  }

  StoredTicket cancel(UUID id) {
    return change(CANCEL, "id = ?", id).get(0);
  }

  void expire() {
    change("status = 'EXPIRED', settled_at = expires_at", DUE);
  }

  /** Those of the tickets that are still searching, locked until the transaction ends. */
  List<StoredTicket> lockSearching(Collection<UUID> ids) {
    Object wanted = ids.toArray(UUID[]::new);
    return sql.list(
        "select * from tickets where id = any(?) and status = 'SEARCHING' order by id for update",
        StoredTicket::read,
        wanted);
  }

  /** The tickets must be locked. */
  void propose(UUID game, List<StoredTicket> seated) {
    sql.run(
        "update tickets set status = 'PROPOSED', game_id = ? where id = any(?)",
        game,
        seated.stream().map(StoredTicket::id).toArray(UUID[]::new));
  }

  /** The games that have been proposed and not yet answered. */
  Set<UUID> proposedGames() {
    return Set.copyOf(
        sql.list(
            "select game_id from tickets where status = 'PROPOSED'",
            row -> Sql.id(row, "game_id")));
  }

  /** Settles a game's tickets, and gives those that were not settled before. */
  List<StoredTicket> match(UUID game) {
    return change(
        "status = 'MATCHED', settled_at = now", "game_id = ? and status = 'PROPOSED'", game);
  }

  /** Puts the tickets of a game that was refused back in the queue, with their waiting time. */
  List<StoredTicket> requeue(UUID game) {
    return change(
        "status = 'SEARCHING', game_id = null", "game_id = ? and status = 'PROPOSED'", game);
  }

  void release(UUID id) {
    change("released = true", "id = ?", id);
  }

  List<StoredTicket> releaseAllOf(UUID game) {
    return change("released = true", "game_id = ?", game);
  }

  /** Updates tickets and gives them as they then are. Both parts may speak of {@code now}. */
  private List<StoredTicket> change(String how, String which, @Nullable Object... values) {
    return sql.list(
        "with asked (now) as not materialized (select ?::timestamptz) update tickets set "
            + how
            + " from asked where id = any(array(select id from tickets, asked where "
            + which
            + " order by id for update of tickets)) returning tickets.*",
        StoredTicket::read,
        Stream.concat(Stream.of(clock.now()), Stream.of(values)).toArray());
  }
}
