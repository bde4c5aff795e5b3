package org.quoridor.game.play;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.engine.Move;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Status;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.store.Takebacks;

/** Takes moves back in unrated games, once every person who is still playing agrees. */
@Singleton
class TakebackService {
  /** Each one is stored, so that a late retry of its moves can be refused. */
  static final int MAX_PER_GAME = 200;

  private final GameUpdater updater;
  private final PlayClock clock;

  TakebackService(GameUpdater updater, PlayClock clock) {
    this.updater = updater;
    this.clock = clock;
  }

  /** Offers to take back the player's last move, or accepts the offer that stands. */
  StoredGame offer(UUID id, UUID player, @Nullable Integer ply) {
    Instant now = clock.now();
    return updater.update(id, now, game -> Change.to(offered(game, player, ply, now)));
  }

  /** One who has agreed withdraws the offer; anyone else declines it. */
  StoredGame decline(UUID id, UUID player) {
    return updater.update(
        id,
        clock.now(),
        game -> {
          int seat = GameUpdater.seatOf(player, game);
          return Change.to(
              game.takebackOffer()
                  .filter(offer -> !offer.declined() && !game.play().position().hasLeft(seat))
                  .map(
                      offer ->
                          offer.seats().contains(seat)
                              ? game.withoutTakebackOffer()
                              : game.withTakebackOffer(offer.ply(), List.of()))
                  .orElse(game));
        });
  }

  private static StoredGame offered(
      StoredGame game, UUID player, @Nullable Integer named, Instant now) {
    int seat = seatInPlay(game, player);
    if (named != null && named == game.ply()) {
      // A repeat of a request that has taken effect.
      return game;
    }
    Optional<Takebacks.Offer> standing = game.takebackOffer();
    if (standing.filter(Takebacks.Offer::declined).isPresent()) {
      throw ErrorCode.WRONG_STATE.because("A takeback was declined in this position.");
    }
    int ply = standing.map(Takebacks.Offer::ply).orElseGet(() -> lastMoveOf(game, player));
    if (named != null && named != ply) {
      throw ErrorCode.STALE_PLY.because(
          "You sent ply %d, but the move to take back is at ply %d.".formatted(named, ply));
    }
    List<Integer> earlier = standing.map(Takebacks.Offer::seats).orElse(List.of());
    if (earlier.contains(seat)) {
      return game;
    }
    List<Integer> agreeing =
        Stream.concat(earlier.stream(), game.seatsOf(player).stream()).sorted().toList();
    boolean agreed =
        game.play().position().seatsInTurnOrder().stream()
            .allMatch(other -> agreeing.contains(other) || game.seats().get(other).bot() != null);
    return agreed ? game.takenBack(ply, now) : game.withTakebackOffer(ply, agreeing);
  }

  private static int seatInPlay(StoredGame game, UUID player) {
    int seat = GameUpdater.seatOf(player, game);
    if (game.play().status() != Status.PLAYING) {
      throw (game.play().over() ? ErrorCode.GAME_OVER : ErrorCode.NOT_STARTED).error();
    }
    if (game.play().position().hasLeft(seat)) {
      throw ErrorCode.ALREADY_LEFT.error();
    }
    if (game.origin().rated()) {
      throw ErrorCode.WRONG_STATE.because("A rated game has no takebacks.");
    }
    return seat;
  }

  private static int lastMoveOf(StoredGame game, UUID player) {
    List<Ply> plies = game.play().plies();
    List<Integer> own = game.seatsOf(player);
    int ply =
        IntStream.range(0, plies.size())
            .filter(
                at -> own.contains(plies.get(at).seat()) && !plies.get(at).move().equals(Move.PASS))
            .max()
            .orElseThrow(() -> ErrorCode.WRONG_STATE.because("You have no move to take back."));
    if (!game.play().canTakeBack(ply)) {
      throw ErrorCode.WRONG_STATE.because("A player has left the game since that move.");
    }
    if (game.takebacks().done().size() >= MAX_PER_GAME) {
      throw ErrorCode.WRONG_STATE.because("A game has at most " + MAX_PER_GAME + " takebacks.");
    }
    return ply;
  }
}
