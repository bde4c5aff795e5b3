package org.quoridor.game.analysis;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.game.store.StoredGame;

/**
 * Stores reviews. One is written a move at a time under a lease, so another replica can take it up.
 */
@Singleton
class Reviews {
  /** Some ten minutes of work for one replica. */
  private static final int MAX_PENDING = 100;

  /** Long games may take only some of those places, so that they cannot shut ordinary ones out. */
  static final int MAX_LONG_PENDING = 10;

  static final int LONG_GAME_PLIES = 150;

  private static final Duration LEASE = Duration.ofSeconds(10);

  private final Sql sql;
  private final ObjectMapper json;
  private final ServerClock clock;

  Reviews(Sql sql, ObjectMapper json, ServerClock clock) {
    this.sql = sql;
    this.json = json;
    this.clock = clock;
  }

  /** A review that this replica is to go on with. */
  record Job(UUID game, int movesDone) {}

  Optional<Review> find(StoredGame game) {
    return sql.first(
        "select ready, cardinality(moves), case when ready then array_to_string(moves, ',') else ''"
            + " end from reviews where game_id = ?",
        row ->
            new Review(
                row.getBoolean(1) ? "ready" : "pending",
                row.getInt(2),
                Review.pliesOf(game.play()).size(),
                parse(row.getString(3))),
        game.id());
  }

  Review request(StoredGame game) {
    List<Integer> pending =
        sql.list(
            "select (select length(movers) from games where id = game_id) from reviews where not"
                + " ready",
            row -> row.getInt(1));
    long longOnes = pending.stream().filter(plies -> plies > LONG_GAME_PLIES).count();
    if (pending.size() >= MAX_PENDING
        || (game.ply() > LONG_GAME_PLIES && longOnes >= MAX_LONG_PENDING)) {
      throw ErrorCode.ENGINE_BUSY
          .because("Too many games are waiting for a review.")
          .retryAfter(Duration.ofSeconds(30));
    }
    sql.run(
        "insert into reviews values (?, ?, ?, '{}', ?) on conflict do nothing",
        game.id(),
        clock.now(),
        clock.now(),
        Review.pliesOf(game.play()).isEmpty());
    return find(game).orElseThrow();
  }

  /** Leases the review that has waited longest since its last move. */
  Optional<Job> claim() {
    Instant now = clock.now();
    return sql.first(
        """
        update reviews set leased_until = ? where game_id = (
          select game_id from reviews where not ready and leased_until <= ?
          order by leased_until, cardinality(moves) limit 1 for update skip locked)
        returning game_id, cardinality(moves)
        """,
        row -> new Job(Sql.id(row, "game_id"), row.getInt(2)),
        now.plus(LEASE),
        now);
  }

  /** Adds the move after so many others, unless another replica has, and gives up the lease. */
  void append(UUID game, int after, Review.ReviewedMove move, boolean last) {
    sql.run(
        "update reviews set moves = array_append(moves, ?::text), ready = ?, leased_until = ?"
            + " where game_id = ? and cardinality(moves) = ?",
        json.valueToTree(move).toString(),
        last,
        clock.now(),
        game,
        after);
  }

  private List<Review.ReviewedMove> parse(String moves) {
    try {
      return List.of(json.readValue("[" + moves + "]", Review.ReviewedMove[].class));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
