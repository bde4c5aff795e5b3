package org.quoridor.game.domain;

import java.time.Duration;
import java.util.Optional;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameError;

/** Decides moves. */
public final class MoveRules {
  private MoveRules() {}

  /**
   * Decides a move as of its arrival; the time from then until {@code now} is charged to nobody. A
   * duplicate of a stored move changes nothing.
   */
  public static Decision play(GameState game, PlayerMove sent, PlayTime arrivedAt, PlayTime now) {
    return game.asSeatOf(
        sent.player(),
        seat ->
            isRepeat(game, sent)
                ? Decision.UNCHANGED
                : staleness(game, sent)
                    .<Decision>map(detail -> new Decision.Refused(GameError.STALE_PLY, detail))
                    .orElseGet(
                        () ->
                            move(
                                game,
                                seat,
                                sent.move(),
                                arrivedAt,
                                arrivedAt.until(now),
                                sent.roundTrip(),
                                sent.contact())));
  }

  /** Plays a bot's move, unless the game has changed since the bot began to think about it. */
  public static Decision playForBot(GameState game, GameState seen, Move move, PlayTime now) {
    Position position = seen.play().position();
    return game.ply() == seen.ply()
            && game.botToMove().isPresent()
            && game.play().position().equals(position)
        ? move(game, position.turn(), move, now, Duration.ZERO, Duration.ZERO, Contact.REQUESTS)
        : Decision.UNCHANGED;
  }

  private static Decision move(
      GameState game,
      int seat,
      Move move,
      PlayTime at,
      Duration queued,
      Duration roundTrip,
      Contact contact) {
    LagAllowance lag = game.seats().get(seat).lag().afterMove(roundTrip);
    Outcome outcome =
        game.play()
            .play(
                seat,
                move,
                game.effectiveTime(seat, at).plus(queued),
                lag.lastCredit().plus(queued));
    if (outcome instanceof Outcome.Refused refused) {
      return new Decision.Refused(
          EngineErrors.code(refused.refusal()),
          EngineErrors.detail(refused.refusal(), move, game.play().position()));
    }
    return Decision.of(
        game,
        outcome,
        next -> Decision.Changed.ofOpenGame(game.moved(next, seat, lag, contact), GameEvent.MOVED));
  }

  private static boolean isRepeat(GameState game, PlayerMove sent) {
    if (sent.ply() == null || sent.ply() >= game.ply()) {
      return false;
    }
    Ply stored = game.play().plies().get(sent.ply());
    return stored.move().equals(sent.move()) && game.seatsOf(sent.player()).contains(stored.seat());
  }

  /** Explains why the move was meant for a different position; empty if it was not. */
  private static Optional<String> staleness(GameState game, PlayerMove sent) {
    Integer ply = sent.ply();
    if (game.play().status() != Status.PLAYING) {
      return Optional.empty();
    }
    if (ply != null && ply != game.ply()) {
      return Optional.of("You sent ply %d, but the game is at ply %d.".formatted(ply, game.ply()));
    }
    // After a takeback, the ply alone does not tell a new move from the late retry of an old one.
    int count = game.takebacks().done().size();
    boolean stale =
        sent.takebacks() == null
            ? ply != null && game.takebacks().undid(sent.move(), ply)
            : sent.takebacks() != count;
    return stale
        ? Optional.of(
            "Moves have been taken back. To play this one now, send \"takebacks\": %d with it."
                .formatted(count))
        : Optional.empty();
  }
}
