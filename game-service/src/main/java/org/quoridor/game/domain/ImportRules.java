package org.quoridor.game.domain;

import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.quoridor.engine.Move;
import org.quoridor.engine.Transcript;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Reason;
import org.quoridor.platform.api.CommonError;

/** Turns a written game into one that is over. */
public final class ImportRules {
  private static final Map<String, Integer> WINNER_BY_RESULT = Map.of("1-0", 0, "0-1", 1);
  private static final Set<Reason> LOSSES =
      Set.of(Reason.TIMEOUT, Reason.ABANDONMENT, Reason.RESIGNATION);

  private ImportRules() {}

  /**
   * If the moves do not end the game, the record's result does: by resignation, unless it gives
   * another reason. With no result, the game has no winner.
   */
  public static Game replay(WrittenGame written, Instant now) {
    if (written.record().entries().isEmpty()) {
      throw CommonError.BAD_REQUEST.because("Field \"moves\" must hold at least one move.");
    }
    Game game = Game.waiting(GamePolicy.CASUAL.terms(written.start(), null), now).start(now);
    for (Transcript.Entry entry : written.record().entries()) {
      if (entry instanceof Transcript.Left left) {
        game = accepted(game.resign(left.seat(), now));
      } else if (entry instanceof Transcript.Played played && !played.move().equals(Move.PASS)) {
        game = accepted(game.play(game.position().turn(), played.move(), now));
      }
    }
    if (game.over()) {
      return game;
    }
    Map<String, String> tags = written.record().tags();
    int winner =
        switch (tags.getOrDefault("winner", "").strip()) {
          case "1" -> 0;
          case "2" -> 1;
          default -> -1;
        };
    int seat =
        winner >= 0
            ? winner
            : WINNER_BY_RESULT.getOrDefault(tags.getOrDefault("result", "").strip(), -1);
    Reason reason =
        LOSSES.stream()
            .filter(loss -> loss.name().equalsIgnoreCase(tags.get("reason")))
            .findFirst()
            .orElse(Reason.RESIGNATION);
    return accepted(
        seat < 0 || game.terms().players() > 2
            ? game.cancel(now)
            : game.forfeit(1 - seat, reason, now));
  }

  /** The moves are known to be legal, so only the move limit can refuse one. */
  private static Game accepted(Outcome outcome) {
    if (outcome instanceof Outcome.Accepted accepted) {
      return accepted.game();
    }
    throw CommonError.BAD_REQUEST.because("A game has at most " + Game.MOVE_LIMIT + " moves.");
  }
}
