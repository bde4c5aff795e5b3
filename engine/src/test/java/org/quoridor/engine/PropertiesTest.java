package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Properties of every position in seeded random games of every set-up. */
class PropertiesTest {
  static Stream<Setup> setups() {
    return Setup.ALL.stream();
  }

  /** Pawns drift towards the middle, so that they meet; now and then a player leaves. */
  private static List<Position> positions(Setup setup) {
    Random random = new Random(Setup.ALL.indexOf(setup));
    List<Position> positions = new ArrayList<>();
    for (int game = 0; game < 6; game++) {
      Position position = Position.start(setup);
      for (int ply = 0; ply < 70 && position.winner().isEmpty(); ply++) {
        positions.add(position);
        position =
            setup.players() > 2 && random.nextInt(80) == 0
                ? position.without(position.turn())
                : position.play(choose(position, random)).orElseThrow();
      }
    }
    return positions;
  }

  private static Move choose(Position position, Random random) {
    List<Move> moves = position.legalMoves();
    if (moves.isEmpty()) {
      return Move.PASS;
    }
    if (random.nextBoolean() || position.steps().isEmpty()) {
      return moves.get(random.nextInt(moves.size()));
    }
    int middle = position.setup().size() / 2;
    return new Move.Step(
        Collections.min(
            position.steps(),
            Comparator.comparingInt(
                to -> Math.abs(to.file() - middle) + Math.abs(to.rank() - middle + 1))));
  }

  private static List<String> names(List<Move> moves) {
    return moves.stream().map(Move::toString).sorted().toList();
  }

  @ParameterizedTest
  @MethodSource("setups")
  void theFastGeneratorEqualsANaiveOne(Setup setup) {
    for (Position position : positions(setup)) {
      assertThat(names(position.legalMoves()))
          .as("%s", position)
          .isEqualTo(List.copyOf(new NaiveRules(position).legalMoves()));
    }
  }

  @ParameterizedTest
  @MethodSource("setups")
  void aMoveIsAcceptedExactlyWhenItIsListed(Setup setup) {
    List<Move> everything = new ArrayList<>();
    for (int index = 0; index < 81; index++) {
      for (String suffix : List.of("", "h", "v")) {
        everything.add(Fixtures.move(Square.at(index) + suffix));
      }
    }
    for (Position position : positions(setup)) {
      List<Move> accepted =
          everything.stream().filter(move -> position.play(move) instanceof Checked.Valid).toList();
      assertThat(names(accepted)).as("%s", position).isEqualTo(names(position.legalMoves()));
    }
  }

  @ParameterizedTest
  @MethodSource("setups")
  void everyPawnKeepsAPathOfTheStatedLength(Setup setup) {
    for (Position position : positions(setup)) {
      for (int seat : position.seatsInTurnOrder()) {
        int naive = new NaiveRules(position).distance(position.walls(), seat);
        assertThat(position.distance(seat).orElseThrow()).isPositive().isEqualTo(naive);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("setups")
  void notationRoundTrips(Setup setup) {
    for (Position position : positions(setup)) {
      Position read = Fixtures.position(setup, position.toString());
      assertThat(read).isEqualTo(position);
      assertThat(names(read.legalMoves()).stream().map(Fixtures::move).toList())
          .hasSameElementsAs(position.legalMoves());
    }
  }

  @ParameterizedTest
  @MethodSource("setups")
  void aMirroredPositionHasMirroredMoves(Setup setup) {
    List<Goal> goals =
        setup.goals().stream()
            .map(goal -> goal == Goal.LEFT ? Goal.RIGHT : goal == Goal.RIGHT ? Goal.LEFT : goal)
            .toList();
    Setup mirror = new Setup(setup.mode(), setup.size(), setup.wallsEach(), setup.starts(), goals);
    int lastFile = setup.size() - 1;
    for (Position position : positions(setup)) {
      String[] fields = position.toString().split("/", 3);
      String text =
          flip(fields[0] + "/" + fields[1], lastFile - 1) + "/" + flip(fields[2], lastFile);
      List<String> expected =
          position.legalMoves().stream()
              .map(move -> flip(move.toString(), move instanceof Wall ? lastFile - 1 : lastFile))
              .sorted()
              .toList();
      assertThat(names(Fixtures.position(mirror, text).legalMoves())).isEqualTo(expected);
    }
  }

  private static String flip(String text, int lastFile) {
    return Pattern.compile("[a-i](?=[1-9])")
        .matcher(text)
        .replaceAll(
            file -> String.valueOf((char) ('a' + lastFile - (file.group().charAt(0) - 'a'))));
  }
}
