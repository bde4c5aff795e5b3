package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RouteTest {
  static List<Setup> setups() {
    return Setup.ALL;
  }

  @ParameterizedTest
  @MethodSource("setups")
  void aMoveThatDoesNotTouchARouteLeavesItAsItWas(Setup setup) {
    SplittableRandom random = new SplittableRandom(1);
    Position position = Position.start(setup);
    for (int ply = 0; ply < 24 && position.winner().isEmpty(); ply++) {
      List<Move> moves = position.legalMoves();
      for (Move move : moves) {
        check(position, move);
      }
      position = position.play(moves.get(random.nextInt(moves.size()))).orElseThrow();
    }
  }

  private static void check(Position position, Move move) {
    int code = MoveCode.of(move);
    assertThat(MoveCode.toMove(code)).isEqualTo(move);
    Board board = position.copyOfBoard();
    int seat = board.seatAfter(board.turn());
    List<Long> before = summary(board, seat);
    boolean cut = move instanceof Wall && route(board, seat).isCutBy(code);

    int receipt = board.play(code);
    Position after = position.play(move).orElseThrow();
    assertThat(route(board, seat).length()).isEqualTo(after.distance(seat).orElseThrow());
    assertThat(cut || summary(board, seat).equals(before)).isTrue();

    board.undo(code, receipt);
    assertThat(new Position(position.setup(), board)).isEqualTo(position);
  }

  private static List<Long> summary(Board board, int seat) {
    Route route = route(board, seat);
    return List.of(route.low, route.high, route.horizontalCuts, route.verticalCuts);
  }

  private static Route route(Board board, int seat) {
    Route route = new Route();
    board.trace(seat, new long[Board.WAVES], route);
    return route;
  }
}
