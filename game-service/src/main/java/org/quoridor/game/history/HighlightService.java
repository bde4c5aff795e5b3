package org.quoridor.game.history;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.store.GameFilter;
import org.quoridor.game.store.GameSearchRepository;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;

/** Chooses the public games that a front page shows. */
@Singleton
class HighlightService {
  private static final int SHOWN = 3;
  private static final int CANDIDATES = 20;
  private static final Duration WEEK = Duration.ofDays(7);

  /** A count this large takes long enough to be kept for a while. */
  private static final int LARGE_COUNT = 1000;

  private static final Duration COUNT_KEPT = Duration.ofSeconds(30);

  private static final Comparator<GameState> BEST_FIRST =
      Comparator.comparing((GameState game) -> game.pace() == Pace.LIVE)
          .thenComparingInt(HighlightService::lowestRating)
          .reversed();

  private volatile Count count = new Count(0, Instant.EPOCH);
  private final GameSearchRepository search;
  private final PlayerRepository players;
  private final ServerClock clock;

  HighlightService(GameSearchRepository search, PlayerRepository players, ServerClock clock) {
    this.search = search;
    this.players = players;
    this.clock = clock;
  }

  private record Count(long games, Instant keptUntil) {}

  List<GameState> playing() {
    return candidates(Status.PLAYING).sorted(BEST_FIRST).limit(SHOWN).toList();
  }

  List<GameState> recent() {
    return candidates(Status.FINISHED)
        .filter(game -> !game.postGame().voided())
        .sorted(
            Comparator.comparing(
                    (GameState game) -> Objects.requireNonNull(game.postGame().endedAt()))
                .reversed())
        .limit(SHOWN)
        .toList();
  }

  long gamesThisWeek() {
    Instant now = clock.now();
    if (count.games() < LARGE_COUNT || !now.isBefore(count.keptUntil())) {
      count = new Count(search.countPlayedAfter(now.minus(WEEK)), now.plus(COUNT_KEPT));
    }
    return count.games();
  }

  /** The newest games, without those of a banned or erased player. */
  private Stream<GameState> candidates(Status status) {
    List<GameState> games = search.find(GameFilter.listed(status), Optional.empty(), CANDIDATES);
    players.getAll(games.stream().flatMap(game -> game.players().stream()).toList());
    return games.stream()
        .filter(
            game ->
                game.players().stream()
                    .allMatch(id -> players.get(id).status() == Player.Status.ACTIVE));
  }

  private static int lowestRating(GameState game) {
    return game.seats().stream()
        .map(Seat::rating)
        .mapToInt(rating -> rating == null ? 0 : rating.value())
        .min()
        .orElse(0);
  }
}
