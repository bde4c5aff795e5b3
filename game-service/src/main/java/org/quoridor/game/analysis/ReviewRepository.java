package org.quoridor.game.analysis;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.game.GameError;
import org.quoridor.game.domain.GameState;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/**
 * Stores reviews. Each is written one move at a time under a lease, so any replica can resume it.
 */
@Singleton
@Transactional
class ReviewRepository implements PanacheRepositoryBase<ReviewEntity, UUID> {
  /** About ten minutes of work for one replica. */
  private static final int MAX_PENDING = 100;

  /** Caps the pending reviews of long games, so that they cannot crowd out ordinary ones. */
  static final int MAX_LONG_PENDING = 10;

  static final int LONG_GAME_PLIES = 150;

  private static final Duration LEASE = Duration.ofSeconds(10);

  private final Sql sql;
  private final ObjectMapper json;
  private final ServerClock clock;

  ReviewRepository(Sql sql, ObjectMapper json, ServerClock clock) {
    this.sql = sql;
    this.json = json;
    this.clock = clock;
  }

  /** A review that this replica has leased. */
  record Job(UUID game, int movesDone) {}

  Optional<Review> of(GameState game) {
    return findByIdOptional(game.id())
        .map(
            row ->
                new Review(
                    row.ready ? "ready" : "pending",
                    row.moves.length,
                    Review.pliesOf(game.play()).size(),
                    row.ready ? parse(row.moves) : List.of()));
  }

  Review request(GameState game) {
    sql.lock("review-requests");
    return of(game).orElseGet(() -> add(game));
  }

  private Review add(GameState game) {
    List<Integer> pending =
        sql.list(
            "select (select length(movers) from games where id = game_id) from reviews where not"
                + " ready",
            row -> row.getInt(1));
    long longOnes = pending.stream().filter(plies -> plies > LONG_GAME_PLIES).count();
    if (pending.size() >= MAX_PENDING
        || (game.ply() > LONG_GAME_PLIES && longOnes >= MAX_LONG_PENDING)) {
      throw GameError.ENGINE_BUSY
          .because("Too many games are waiting for a review.")
          .retryAfter(Duration.ofSeconds(30));
    }
    ReviewEntity row = new ReviewEntity();
    row.gameId = game.id();
    row.requestedAt = clock.now();
    row.leasedUntil = row.requestedAt;
    row.moves = new String[0];
    row.ready = Review.pliesOf(game.play()).isEmpty();
    persist(row);
    return of(game).orElseThrow();
  }

  /** Leases the review that has waited longest since its last move. */
  Optional<Job> claim() {
    Instant now = clock.now();
    Optional<ReviewEntity> next =
        find("not ready and leasedUntil <= ?1 order by leasedUntil, array_length(moves)", now)
            .withLock(LockModeType.PESSIMISTIC_WRITE)
            .firstResultOptional();
    next.ifPresent(row -> row.leasedUntil = now.plus(LEASE));
    return next.map(row -> new Job(row.gameId, row.moves.length));
  }

  /** Appends the move at index {@code after}, unless already stored, and releases the lease. */
  void append(UUID game, int after, Review.ReviewedMove move, boolean last) {
    ReviewEntity row = findById(game, LockModeType.PESSIMISTIC_WRITE);
    if (row.moves.length == after) {
      row.moves = Arrays.copyOf(row.moves, after + 1);
      row.moves[after] = json.valueToTree(move).toString();
      row.ready = last;
      row.leasedUntil = clock.now();
    }
  }

  private List<Review.ReviewedMove> parse(String[] moves) {
    try {
      return List.of(
          json.readValue("[" + String.join(",", moves) + "]", Review.ReviewedMove[].class));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
