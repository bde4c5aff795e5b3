package org.quoridor.game.domain;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.Transcript;
import org.quoridor.engine.TypedText;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Reason;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;

/** Turns a written game into one that is over. */
public final class ImportRules {
  private static final Map<String, Integer> WINNER_BY_RESULT = Map.of("1-0", 0, "0-1", 1);
  private static final Set<String> NO_WINNER = Set.of("", "*", "?", "-", "1/2-1/2");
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
    return game.over() ? game : end(game, written, now);
  }

  /** The importer has the seat that they played, or every seat if they name none. */
  public static List<Seat> seats(UUID importer, @Nullable Integer seat, int players) {
    if (seat == null) {
      return Collections.nCopies(players, Seat.of(importer));
    }
    if (seat < 0 || seat >= players) {
      throw CommonError.BAD_REQUEST.because(
          "Field \"seat\" must be from 0 to " + (players - 1) + ".");
    }
    return IntStream.range(0, players)
        .mapToObj(number -> number == seat ? Seat.of(importer) : Seat.FREE)
        .toList();
  }

  private static Game end(Game game, WrittenGame written, Instant now) {
    Map<String, String> tags = written.record().tags();
    Optional<Integer> winner = winner(written);
    if (winner.isEmpty()) {
      boolean resigns = Transcript.RESIGNS.equals(tags.get("result"));
      Game last = resigns ? accepted(game.resign(game.position().turn(), now)) : game;
      return last.over() ? last : accepted(last.cancel(now));
    }
    if (game.position().hasLeft(winner.get())) {
      throw unclear("The record's winner has left the game.");
    }
    String reason = tags.getOrDefault("reason", "");
    if (game.terms().players() > 2 || Reason.ADJUDICATION.name().equalsIgnoreCase(reason)) {
      return accepted(game.adjudicate(winner.get(), now));
    }
    Reason loss =
        LOSSES.stream()
            .filter(it -> it.name().equalsIgnoreCase(reason))
            .findFirst()
            .orElse(Reason.RESIGNATION);
    return accepted(game.forfeit(1 - winner.get(), loss, now));
  }

  private static Optional<Integer> winner(WrittenGame written) {
    Map<String, String> tags = written.record().tags();
    String result = tags.getOrDefault("result", "");
    Optional<Integer> scored =
        Optional.ofNullable(WINNER_BY_RESULT.get(result))
            .filter(seat -> written.start().setup().players() == 2);
    String name = tags.getOrDefault("winner", "");
    Optional<Integer> named = seatNamed(name, written);
    if (named.isPresent() && scored.isPresent() && !named.equals(scored)) {
      throw unclear("The record's result, " + result + ", contradicts its tag Winner.");
    }
    boolean saysNothing =
        NO_WINNER.contains(name)
            && (NO_WINNER.contains(result) || result.equals(Transcript.RESIGNS));
    if (named.isEmpty() && scored.isEmpty() && !saysNothing) {
      throw unclear(
          "It is not clear from %s who won. Write 1-0 or 0-1 in a game of two, or the winner's"
                  .formatted(TypedText.quote(NO_WINNER.contains(name) ? result : name))
              + " number from 1, as in [Winner \"2\"].");
    }
    return named.or(() -> scored);
  }

  /** The one seat that has this number from 1, or this player's name. */
  private static Optional<Integer> seatNamed(String name, WrittenGame written) {
    Map<Integer, String> names = ImportDetails.of(written, null).names();
    boolean numeric = TypedText.clean(name).matches("[0-9]");
    List<Integer> seats =
        IntStream.range(0, written.start().setup().players())
            .filter(
                seat ->
                    numeric
                        ? TypedText.clean(name).equals(String.valueOf(seat + 1))
                        : name.equalsIgnoreCase(names.get(seat)))
            .boxed()
            .toList();
    return seats.size() == 1 ? Optional.of(seats.get(0)) : Optional.empty();
  }

  private static ApiException unclear(String detail) {
    return GameError.BAD_NOTATION.because(detail).with("rule", "unclear_result");
  }

  /** The moves are known to be legal, so only the move limit can refuse one. */
  private static Game accepted(Outcome outcome) {
    if (outcome instanceof Outcome.Accepted accepted) {
      return accepted.game();
    }
    throw CommonError.BAD_REQUEST.because("A game has at most " + Game.MOVE_LIMIT + " moves.");
  }
}
