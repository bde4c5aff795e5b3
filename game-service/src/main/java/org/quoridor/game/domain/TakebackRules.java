package org.quoridor.game.domain;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.CommonError;

/**
 * Decides takebacks. They need an unrated game outside a tournament, and the consent of every human
 * still playing.
 */
public final class TakebackRules {
  /** Each one is stored, so that a late retry of its moves can be refused. */
  public static final int MAX_PER_GAME = 200;

  private TakebackRules() {}

  /** Offers to take back the player's last move, or accepts the open offer. */
  public static Decision offer(GameState game, UUID player, @Nullable Integer named, PlayTime now) {
    return game.asSeatOf(
        player,
        seat -> {
          if (game.play().status() != Status.PLAYING) {
            return Decision.refused(
                game.play().over() ? GameError.GAME_OVER : GameError.NOT_STARTED);
          }
          if (game.play().position().hasLeft(seat)) {
            return Decision.refused(GameError.ALREADY_LEFT);
          }
          if (game.policy().competitive()) {
            return wrongState("A rated game or a tournament game has no takebacks.");
          }
          boolean alreadyDone = named != null && named == game.ply();
          return alreadyDone ? Decision.UNCHANGED : agree(game, player, named, now);
        });
  }

  /** A player who has agreed withdraws the offer; anyone else declines it. */
  public static Decision decline(GameState game, UUID player) {
    return game.asSeatOf(
        player,
        seat ->
            game.takebackOffer()
                .filter(offer -> !offer.declined() && !game.play().position().hasLeft(seat))
                .map(
                    offer ->
                        offer.seats().contains(seat)
                            ? game.withoutTakebackOffer()
                            : game.withTakebackOffer(offer.ply(), List.of()))
                .map(Decision::updated)
                .orElse(Decision.UNCHANGED));
  }

  private static Decision agree(
      GameState game, UUID player, @Nullable Integer named, PlayTime now) {
    Optional<Takebacks.Offer> standing = game.takebackOffer();
    if (standing.filter(Takebacks.Offer::declined).isPresent()) {
      return wrongState("A takeback was declined in this position.");
    }
    List<Integer> own = game.seatsOf(player);
    int ply =
        standing.map(Takebacks.Offer::ply).orElseGet(() -> lastMoveOf(own, game.play().plies()));
    if (ply < 0) {
      return wrongState("You have no move to take back.");
    }
    if (!game.play().canTakeBack(ply)) {
      return wrongState("A player has left the game since that move.");
    }
    if (game.takebacks().done().size() >= MAX_PER_GAME) {
      return wrongState("A game has at most " + MAX_PER_GAME + " takebacks.");
    }
    if (named != null && named != ply) {
      return new Decision.Refused(
          GameError.STALE_PLY,
          "You sent ply %d, but the move to take back is at ply %d.".formatted(named, ply));
    }
    List<Integer> earlier = standing.map(Takebacks.Offer::seats).orElse(List.of());
    if (earlier.containsAll(own)) {
      return Decision.UNCHANGED;
    }
    List<Integer> agreeing = Stream.concat(earlier.stream(), own.stream()).sorted().toList();
    boolean agreed =
        game.play().position().seatsInTurnOrder().stream()
            .allMatch(other -> agreeing.contains(other) || game.seats().get(other).bot() != null);
    return Decision.updated(
        agreed ? game.takenBack(ply, now) : game.withTakebackOffer(ply, agreeing));
  }

  /** The ply of the seats' last move other than a pass; -1 if there is none. */
  private static int lastMoveOf(List<Integer> seats, List<Ply> plies) {
    return IntStream.range(0, plies.size())
        .filter(
            at -> seats.contains(plies.get(at).seat()) && !plies.get(at).move().equals(Move.PASS))
        .max()
        .orElse(-1);
  }

  private static Decision wrongState(String detail) {
    return new Decision.Refused(CommonError.WRONG_STATE, detail);
  }
}
