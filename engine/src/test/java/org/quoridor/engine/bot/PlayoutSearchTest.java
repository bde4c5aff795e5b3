package org.quoridor.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.engine.Fixtures.FOUR;
import static org.quoridor.engine.Fixtures.move;
import static org.quoridor.engine.Fixtures.position;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;

class PlayoutSearchTest {
  private static final Level LEVEL = new Level(5);

  private final Thinker thinker = new Thinker();

  @Test
  void aRivalWhomNobodyElseCanStopIsWalledEvenIfOthersMoveFirst() {
    Position lastSeatAlmostHome = position(FOUR, "/ / e7 a5 g9 b2 / 2 0 0 0 / 1");

    assertThat(choices(lastSeatAlmostHome)).isSubsetOf(move("a1v"), move("a2v"));
  }

  @Test
  void noWallIsSpentOnTheFirstMove() {
    assertThat(choices(Position.start(FOUR))).containsOnly(move("e2"));
  }

  @Test
  void theSeedDecidesTheGameWhateverWasAskedBefore() {
    assertThat(game(1)).isNotEqualTo(game(2)).isEqualTo(game(1));
  }

  @Test
  void aSearchThatFillsTheTreeStillAnswers() {
    Game game = Games.from(Position.start(FOUR));

    Move move = thinker.play(game, new Level(Level.STRONGEST), 1, Games.afterPolls(5_000));

    assertThat(move).isIn(game.position().legalMoves());
  }

  private List<Move> choices(Position position) {
    return LongStream.range(0, 5)
        .mapToObj(seed -> thinker.play(Games.from(position), LEVEL, seed, Games.NEVER))
        .toList();
  }

  private List<Ply> game(long seed) {
    return Games.playOut(Position.start(FOUR), now -> thinker.play(now, LEVEL, seed, Games.AT_ONCE))
        .plies();
  }
}
