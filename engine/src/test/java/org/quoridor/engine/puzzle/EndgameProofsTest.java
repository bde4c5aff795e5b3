package org.quoridor.engine.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Advice;
import org.quoridor.engine.bot.Label;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.bot.Verdict;

class EndgameProofsTest {
  private static final List<Puzzle> SHIPPED = ShippedPuzzles.load();
  private final EndgameProofs proofs = new EndgameProofs();

  @Test
  void everyWrongMoveOfAPuzzleIsRefutedUpToTheOpponentsGoal() {
    List<Puzzle> shuffled = new ArrayList<>(SHIPPED);
    Collections.shuffle(shuffled, new Random(2));
    for (Puzzle puzzle :
        shuffled.subList(0, Math.min(SHIPPED.size(), Integer.getInteger("puzzles", 25)))) {
      Position position = puzzle.position();
      for (Move right : puzzle.solution()) {
        if (position.turn() == puzzle.position().turn()) {
          assertRefutesAllBut(position, right);
        }
        position = position.play(right).orElseThrow();
      }
    }
  }

  private void assertRefutesAllBut(Position position, Move right) {
    for (Move move : position.legalMoves().stream().filter(it -> !it.equals(right)).toList()) {
      Position end = position.play(move).orElseThrow();
      for (Move next : proofs.refutation(position, move)) {
        end = end.play(next).orElseThrow();
      }
      assertThat(end.winner()).as("%s in %s", move, position).hasValue(1 - position.turn());
    }
  }

  @Test
  void aShortSearchIsCorrectedSoThatNoLosingMoveLooksGood() {
    Puzzle puzzle =
        SHIPPED.stream().filter(it -> it.id().equals("9248c0e08eec")).findFirst().orElseThrow();
    Position position = puzzle.position();
    Move right = puzzle.solution().get(0);
    Thinker thinker = new Thinker();

    List<Advice> lines =
        EndgameProofs.correct(position, thinker.lines(position, 3, 2_000), () -> false);

    assertThat(lines.get(0).move()).isEqualTo(right);
    assertThat(lines)
        .extracting(Advice::score)
        .containsExactly(Advice.DECIDED, -Advice.DECIDED, -Advice.DECIDED);
    for (Advice line : lines) {
      Verdict verdict =
          EndgameProofs.correct(
              position, line.move(), thinker.judge(position, line.move(), () -> true), () -> false);
      assertThat(verdict.best()).isEqualTo(right);
      assertThat(verdict.label()).isEqualTo(line.move().equals(right) ? Label.BEST : Label.BLUNDER);
    }
  }
}
