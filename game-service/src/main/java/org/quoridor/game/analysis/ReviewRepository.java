package org.quoridor.game.analysis;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.game.GameError;
import org.quoridor.game.domain.GameState;
import org.quoridor.platform.api.Client;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.Repository;

/**
 * Stores reviews. Each is written one move at a time under a lease, so any replica can resume it.
 */
@Singleton
@Transactional
public class ReviewRepository extends Repository
    implements PanacheRepositoryBase<ReviewEntity, UUID> {

  private final ObjectMapper json;
  private final AdvisoryLocks locks;

  ReviewRepository(ObjectMapper json, AdvisoryLocks locks) {
    this.json = json;
    this.locks = locks;
  }

  Optional<Review> of(GameState game) {
    return findByIdOptional(game.id())
        .map(
            row ->
                new Review(
                    row.ready ? "ready" : "pending",
                    row.moves.length,
                    Review.pliesOf(game.play()).size(),
                    row.ready ? parse(row, game) : List.of()));
  }

  /** The reviewed moves of each of these games that has a finished review. */
  public Map<UUID, List<Review.ReviewedMove>> movesOf(List<GameState> games) {
    Map<UUID, GameState> byId =
        games.stream().collect(Collectors.toMap(GameState::id, game -> game));
    return list("ready and gameId in ?1", byId.keySet()).stream()
        .collect(
            Collectors.toMap(
                row -> row.gameId,
                row -> parse(row, Objects.requireNonNull(byId.get(row.gameId)))));
  }

  Review request(GameState game, Client client) {
    locks.lock("review-requests");
    return of(game).orElseGet(() -> add(game, client));
  }

  private Review add(GameState game, Client client) {
    // The lock keeps an import from being deleted before its review is stored.
    if (!sql.statement("select from games where id = :id for key share")
        .bind("id", game.id())
        .exists()) {
      throw CommonError.NOT_FOUND.because("This game has been deleted.");
    }
    Optional<String> refusal = queue().refusal(client, game.ply());
    if (refusal.isPresent()) {
      throw GameError.ENGINE_BUSY.because(refusal.get()).retryAfter(Duration.ofSeconds(30));
    }
    ReviewEntity row = new ReviewEntity();
    row.gameId = game.id();
    row.requestedAt = clock.now();
    row.leasedUntil = row.requestedAt;
    row.moves = new String[0];
    row.address = client.address();
    row.asker = client.user();
    if (Review.pliesOf(game.play()).isEmpty()) {
      row.finish();
    }
    persist(row);
    return of(game).orElseThrow();
  }

  private ReviewQueue queue() {
    return new ReviewQueue(
        sql.statement(
                """
                select game_id as game, address, asker as user, leased_until, cardinality(moves) as moves_done,
                  (select length(movers) from games where id = game_id) as plies
                from reviews where not ready
                """)
            .list(ReviewQueue.Pending.class));
  }

  /** Leases the review whose turn it is. */
  Optional<ReviewQueue.Pending> claim() {
    locks.lock("review-leases");
    Instant now = clock.now();
    return queue()
        .next(now)
        .filter(
            next ->
                update(
                        "leasedUntil = ?1 where gameId = ?2",
                        now.plus(ReviewQueue.LEASE),
                        next.game())
                    == 1);
  }

  /**
   * Appends the move at index {@code after}, unless it is stored already or the game was deleted,
   * and releases the lease.
   */
  void append(UUID game, int after, Review.ReviewedMove move, boolean last) {
    ReviewEntity row = findById(game, LockModeType.PESSIMISTIC_WRITE);
    if (row != null && row.moves.length == after) {
      row.moves = Arrays.copyOf(row.moves, after + 1);
      row.moves[after] = json.valueToTree(move).toString();
      row.leasedUntil = clock.now();
      if (last) {
        row.finish();
      }
    }
  }

  private List<Review.ReviewedMove> parse(ReviewEntity row, GameState game) {
    return Stream.of(
            Uncheck.get(
                () ->
                    json.readValue(
                        "[" + String.join(",", row.moves) + "]", Review.ReviewedMove[].class)))
        .map(move -> move.explainedIn(game.play()))
        .toList();
  }
}
