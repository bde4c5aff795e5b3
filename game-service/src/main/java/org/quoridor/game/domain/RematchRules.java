package org.quoridor.game.domain;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.Source;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.CommonError;

/** Decides rematch offers. A rematch is agreed once every human player has offered one. */
public final class RematchRules {
  private RematchRules() {}

  /**
   * A player's offer of a rematch.
   *
   * @param nextId becomes the rematch's id, if this offer completes the agreement
   */
  public record Offer(UUID player, boolean rated, UUID nextId, Instant at) {}

  public static Decision offer(GameState game, Offer offer) {
    Rematch before = game.rematch();
    return afterTheEnd(
        game,
        offer.player(),
        seat -> {
          if (game.origin().source() == Source.IMPORT) {
            return new Decision.Refused(
                CommonError.WRONG_STATE, "An imported game has no rematch.");
          }
          List<Integer> others =
              before.offers().stream()
                  .filter(other -> !game.seatsOf(offer.player()).contains(other))
                  .toList();
          boolean rated = offer.rated() && (others.isEmpty() || before.rated());
          if (before.gameId() != null
              || (before.offers().contains(seat) && rated == before.rated())) {
            return Decision.UNCHANGED;
          }
          if (offer.rated() && !ratable(game)) {
            return Decision.refused(GameError.NOT_RATABLE);
          }
          List<Integer> offers =
              Stream.concat(others.stream(), game.seatsOf(offer.player()).stream())
                  .sorted()
                  .toList();
          boolean agreed =
              game.seatNumbers()
                  .allMatch(
                      other -> offers.contains(other) || game.seats().get(other).bot() != null);
          return updated(
              game,
              agreed
                  ? Rematch.agreed(offers, rated, offer.nextId())
                  : Rematch.offered(
                      offers, rated, others.isEmpty() ? offer.at() : before.offeredAt()));
        });
  }

  /** A player who has offered withdraws their own offer; anyone else declines all of them. */
  public static Decision withdraw(GameState game, UUID player) {
    Rematch before = game.rematch();
    return afterTheEnd(
        game,
        player,
        seat -> {
          if (!before.open()) {
            return Decision.UNCHANGED;
          }
          return updated(
              game,
              before.offers().contains(seat)
                  ? without(game, List.of(player), Rematch.NONE)
                  : Rematch.declined(seat));
        });
  }

  /** These players' offers lapse. */
  public static Decision lapse(GameState game, Collection<UUID> players) {
    boolean offered =
        game.rematch().open()
            && players.stream()
                .flatMap(player -> game.seatsOf(player).stream())
                .anyMatch(game.rematch().offers()::contains);
    return offered ? updated(game, without(game, players, Rematch.LAPSED)) : Decision.UNCHANGED;
  }

  /**
   * The agreed rematch: the same start and clock, and seats rotated so that the first goes last.
   */
  public static GameSpec spec(GameState game, Offer last, PlayTime firstOfferAt) {
    List<Seat> seats =
        new ArrayList<>(
            game.seats().stream()
                .map(Seat::refreshed)
                .map(seat -> last.player().equals(seat.player()) ? seat : seat.agreed(firstOfferAt))
                .toList());
    Collections.rotate(seats, -1);
    Terms terms = game.play().terms();
    Source source = game.players().size() > 1 ? Source.REMATCH : game.origin().source();
    return new GameSpec(
        last.nextId(),
        source,
        terms.start(),
        terms.timeControl(),
        seats,
        GamePolicy.of(source, terms.timeControl(), game.rematch().rated()),
        game.origin().host(),
        null);
  }

  /** Whether the board, the start and the clock allow a rated game between two people. */
  private static boolean ratable(GameState game) {
    Terms terms = game.play().terms();
    TimeControl control = terms.timeControl();
    return game.players().size() == 2
        && terms.start().equals(Position.start(terms.start().setup()))
        && control != null
        && RatingCategory.of(Setups.key(terms.start().setup()), Setups.clock(control)).isPresent();
  }

  private static Rematch without(GameState game, Collection<UUID> players, Rematch ifNoneLeft) {
    Rematch before = game.rematch();
    List<Integer> left =
        before.offers().stream()
            .filter(seat -> !players.contains(game.seats().get(seat).player()))
            .toList();
    return left.isEmpty() ? ifNoneLeft : Rematch.offered(left, before.rated(), before.offeredAt());
  }

  private static Decision updated(GameState game, Rematch next) {
    return Decision.updated(game.with(game.postGame().with(next)));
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
