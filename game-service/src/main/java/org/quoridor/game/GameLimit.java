package org.quoridor.game;

import java.time.Duration;
import org.quoridor.platform.api.Limit;

/** The rate limits of game-service. */
public enum GameLimit implements Limit {
  WRONG_CODES_BY_PLAYER(20, 10, "wrong table codes"),
  WRONG_CODES_BY_ADDRESS(200, 10, "wrong table codes from this address"),
  /** Enough to send the longest game at once, as a device that was offline does. */
  MOVES_BY_PLAYER(1_200, 1, "moves"),
  MOVES_BY_ADDRESS(20_000, 1, "moves from this address"),
  TAKEBACKS_BY_PLAYER(60, 1, "takebacks"),
  PHRASES_BY_PLAYER(6, 1, "phrases"),
  ANALYSES_BY_PLAYER(600, 1, "analyses"),
  ANALYSES_BY_ADDRESS(3_000, 1, "analyses from this address"),
  /** A search may take a core for five seconds. */
  SEARCHES_BY_PLAYER(30, 1, "engine searches"),
  /** Those of at most half a second, which an analysis board makes for each position. */
  QUICK_SEARCHES_BY_PLAYER(120, 1, "quick engine searches"),
  SEARCHES_BY_ADDRESS(300, 1, "engine searches from this address"),
  REVIEWS_BY_ADDRESS(50, 10, "new reviews from this address"),
  NEW_GAMES_BY_PLAYER(120, 10, "new games"),
  NEW_GAMES_BY_ADDRESS(2_000, 10, "new games from this address"),
  /** Guests cost nothing to create, so the limit on what each keeps is not enough. */
  IMPORTS_BY_ADDRESS(2_000, 1_440, "imports from this address"),
  PUZZLES_BY_ADDRESS(3_000, 10, "puzzles and attempts from this address"),
  LEARNING_BY_ADDRESS(5_000, 10, "requests for lessons from this address"),
  /** Beyond it a page is still served, without its preview. */
  PREVIEWS_BY_ADDRESS(600, 1, "link previews from this address"),
  PICTURES_BY_ADDRESS(300, 1, "pictures from this address"),
  EXPORTS_BY_ADDRESS(60, 10, "exports from this address");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
  private final Rate rate;

  GameLimit(int count, int minutes, String what) {
    rate = new Rate(count, Duration.ofMinutes(minutes), what);
  }

  @Override
  public Rate rate() {
    return rate;
  }
}
