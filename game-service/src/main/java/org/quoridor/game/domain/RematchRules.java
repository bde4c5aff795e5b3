package org.quoridor.game.domain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Terms;
import org.quoridor.game.GameError;

/** Decides rematch offers. A rematch is agreed once every human player has offered one. */
public final class RematchRules {
  private RematchRules() {}

  /** If this offer completes the agreement, the game records {@code nextId} as its rematch. */
  public static Decision offer(GameState game, UUID player, UUID nextId) {
    List<Integer> earlier = game.postGame().rematchOffers();
    return afterTheEnd(
        game,
        player,
        seat -> {
          if (earlier.contains(seat)) {
            return Decision.UNCHANGED;
          }
          List<Integer> offers =
              Stream.concat(earlier.stream(), game.seatsOf(player).stream()).sorted().toList();
          boolean agreed =
              game.seatNumbers()
                  .allMatch(
                      other -> offers.contains(other) || game.seats().get(other).bot() != null);
          return Decision.updated(
              game.with(game.postGame().withRematch(offers, agreed ? nextId : null)));
        });
  }

  /** A player who has offered withdraws their own offer; anyone else declines all of them. */
  public static Decision withdraw(GameState game, UUID player) {
    PostGameState state = game.postGame();
    List<Integer> offers = state.rematchOffers();
    return afterTheEnd(
        game,
        player,
        seat -> {
          if (offers.isEmpty() || state.rematchGameId() != null) {
            return Decision.UNCHANGED;
          }
          return Decision.updated(
              game.with(
                  offers.contains(seat)
                      ? state.withRematch(
                          offers.stream().filter(other -> other != seat).toList(), null)
                      : state.withRematchDeclined(seat)));
        });
  }

  /** The rematch: a fresh board, the same clock, and seats rotated so that the first goes last. */
  public static GameSpec spec(GameState game, UUID id) {
    List<Seat> seats = new ArrayList<>(game.seats().stream().map(Seat::refreshed).toList());
    Collections.rotate(seats, -1);
    Terms terms = game.play().terms();
    Source source = game.origin().source().listed() ? Source.FRIEND : game.origin().source();
    return new GameSpec(
        id,
        source,
        Position.start(terms.start().setup()),
        terms.timeControl(),
        seats,
        GamePolicy.CASUAL,
        game.origin().host());
  }

  private static Decision afterTheEnd(GameState game, UUID player, IntFunction<Decision> rule) {
    return game.asSeatOf(
        player,
        seat -> {
          if (!game.play().started()) {
            return new Decision.Refused(GameError.NOT_STARTED, "This game never started.");
          }
          return game.play().over() ? rule.apply(seat) : Decision.refused(GameError.GAME_NOT_OVER);
        });
  }
}
