package org.quoridor.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.quoridor.engine.Fixtures.move;
import static org.quoridor.engine.Fixtures.position;
import static org.quoridor.engine.Setup.STANDARD;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.engine.Fixtures;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Wall;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Reason;

class ThinkerTest {
  private static final Thinker THINKER = new Thinker();

  static List<Setup> setups() {
    return Setup.ALL;
  }

  static List<Level> levels() {
    return IntStream.rangeClosed(Level.WEAKEST, Level.STRONGEST).mapToObj(Level::new).toList();
  }

  @ParameterizedTest
  @MethodSource("setups")
  void everyLevelPlaysToTheGoalWithoutShufflingOrMissingAWinInOne(Setup setup) {
    for (Level level : levels()) {
      Game game = Games.playOut(Position.start(setup), now -> checkedMove(now, level));
      assertThat(game.ending().reason()).isEqualTo(Reason.GOAL);
      assertThat(game.plies().size()).isLessThan(80 * setup.players());
      assertThat(shuffles(game)).as("%s at %s", game.plies(), level).isFalse();
    }
  }

  @Test
  void theOnlyLegalMoveIsPlayedWithoutThinking() {
    Position cornered =
        PositionNotation.parse(Setup.STANDARD, " / a1 / a1 e9 / 0 10 / 1").orElseThrow();
    AtomicInteger polls = new AtomicInteger();

    Move move =
        THINKER.play(
            Games.from(cornered),
            new Level(Level.STRONGEST),
            1,
            () -> polls.incrementAndGet() > 100);

    assertThat(move).hasToString("a2");
    assertThat(polls).hasValue(0);
  }

  private static Move checkedMove(Game game, Level level) {
    Position position = game.position();
    Move move = THINKER.play(game, level, 1, Games.afterPolls(8));
    if (position.steps().stream().anyMatch(to -> wins(position, new Move.Step(to)))) {
      assertThat(wins(position, move)).as("%s in %s", move, position).isTrue();
    }
    return move;
  }

  private static boolean wins(Position position, Move move) {
    return position.play(move).orElseThrow().winner().isPresent();
  }

  /** Whether a pawn went to and fro three times while no wall was placed. */
  private static boolean shuffles(Game game) {
    List<Ply> sinceWall = new ArrayList<>();
    for (Ply ply : game.plies()) {
      if (ply.move() instanceof Wall) {
        sinceWall.clear();
      } else if (ply.move() instanceof Move.Step) {
        sinceWall.add(ply);
      }
      if (sinceWall.stream().filter(ply::equals).count() > 2) {
        return true;
      }
    }
    return false;
  }

  @ParameterizedTest
  @MethodSource("levels")
  void aWinInOneIsTakenEvenWithNoTime(Level level) {
    Game game = Games.from(position(STANDARD, "/ / c8 e2 / 5 5 / 1"));
    for (long seed = 0; seed < 20; seed++) {
      assertThat(THINKER.play(game, level, seed, Games.AT_ONCE)).isEqualTo(move("c9"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 6})
  void aLossInOneIsStoppedEvenWithNoTime(int level) {
    Game game = Games.from(position(STANDARD, "/ / c5 e2 / 5 5 / 1"));
    assertThat(THINKER.play(game, new Level(level), 1, Games.AT_ONCE))
        .isIn(move("d1h"), move("e1h"));
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6})
  void inACrowdTheNextPlayerIsStoppedFromWinningEvenWithNoTime(int level) {
    Game game = Games.from(position(Fixtures.FOUR, "/ / e3 h3 e8 h6 / 5 5 5 5 / 1"));
    for (long seed = 0; seed < 10; seed++) {
      assertThat(THINKER.play(game, new Level(level), seed, Games.AT_ONCE))
          .isIn(move("h2v"), move("h3v"));
    }
  }

  @Test
  void playGoesOnAfterSeatsHaveLeft() {
    Position three = Position.start(Fixtures.FOUR).without(0);
    for (Position start : List.of(three, three.without(2))) {
      for (Level level : List.of(new Level(4), new Level(5))) {
        Game game = Games.playOut(start, now -> checkedMove(now, level));
        assertThat(game.ending().reason()).isEqualTo(Reason.GOAL);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("levels")
  void openingsVaryWithTheSeed(Level level) {
    Set<Position> reached = new HashSet<>();
    for (long seed = 0; seed < 8; seed++) {
      Game game = Games.from(Position.start(STANDARD));
      while (game.plies().size() < 10) {
        game = Games.after(game, THINKER.play(game, level, seed, Games.afterPolls(20)));
      }
      reached.add(game.position());
    }
    assertThat(reached).hasSizeGreaterThan(2);
  }

  @Test
  void aMoveDoesNotDependOnWhatWasAskedBefore() {
    Position middle = position(STANDARD, Fixtures.MIDDLE_GAME);
    Advice fresh = new Thinker().advise(middle, new Level(5), Games.NEVER);
    THINKER.advise(Position.start(Fixtures.FOUR), new Level(5), Games.NEVER);
    assertThat(THINKER.advise(middle, new Level(5), Games.NEVER)).isEqualTo(fresh);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void aLevelBeatsTheOneBelow(int level) {
    long wins = LongStream.range(0, 30).filter(seed -> beatsTheOneBelow(level, seed)).count();
    assertThat(wins).isGreaterThanOrEqualTo(20);
  }

  private static boolean beatsTheOneBelow(int level, long seed) {
    int seat = (int) seed % 2;
    Game game =
        Games.playOut(
            Position.start(STANDARD),
            now ->
                THINKER.play(
                    now, new Level(now.awaits(seat) ? level : level - 1), seed, Games.NEVER));
    return game.ending().winner() == seat;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 7})
  void thereAreSixLevels(int number) {
    assertThatIllegalArgumentException().isThrownBy(() -> new Level(number));
  }
}
