package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.quoridor.engine.game.Game;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Origin;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.store.GameWriter;
import org.quoridor.game.store.RatingDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Traces;

/** Creates every game, from the {@link GameSpec} that the game's source builds. */
@Singleton
class GameFactory {
  private final GameWriter writer;
  private final RatingDirectory ratings;
  private final RematchOfferSweeper offers;
  private final ServerClock clock;
  private final PlayClock playClock;

  GameFactory(
      GameWriter writer,
      RatingDirectory ratings,
      RematchOfferSweeper offers,
      ServerClock clock,
      PlayClock playClock) {
    this.writer = writer;
    this.ratings = ratings;
    this.offers = offers;
    this.clock = clock;
    this.playClock = playClock;
  }

  /**
   * Stores the game, in the caller's transaction if there is one. It starts at once unless a seat
   * is free.
   */
  GameState create(GameSpec spec) {
    Instant now = playClock.now().instant();
    boolean table = spec.seats().stream().anyMatch(Seat::free);
    Game waiting = Game.waiting(spec.policy().terms(spec.start(), spec.clock()), now);
    List<Seat> seats = ratings.rate(spec.seats());
    while (true) {
      Origin origin =
          new Origin(
              spec.id(),
              spec.source(),
              spec.policy(),
              table ? TableCode.random() : null,
              spec.host(),
              clock.now(),
              Traces.current(),
              spec.tournament());
      GameState game = GameState.create(origin, seats, table ? waiting : waiting.start(now));
      // The insert fails only if another table has the same random code.
      if (writer.insert(game)) {
        offers.afterSeating(game);
        return game;
      }
    }
  }
}
