package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReachabilityTest {
  private static Position after(String moves) {
    Position position = Position.start(Setup.STANDARD);
    for (String move : moves.split(" ")) {
      position = position.play(MoveNotation.parse(move).orElseThrow()).orElseThrow();
    }
    return position;
  }

  @Test
  void everyPositionOfARandomGameLeadsToTheNextSix() {
    Random random = new Random(1);
    for (Setup setup : Setup.ALL.stream().filter(it -> it.players() == 2).toList()) {
      List<Position> game = new ArrayList<>(List.of(Position.start(setup)));
      for (Position last = game.get(0); game.size() < 25 && last.winner().isEmpty(); ) {
        List<Move> legal = last.legalMoves();
        last =
            last.play(
                    legal.get(
                        random.nextInt(random.nextBoolean() ? last.steps().size() : legal.size())))
                .orElseThrow();
        game.add(last);
        for (int back = 0; back <= Math.min(6, game.size() - 1); back++) {
          assertThat(Reachability.leadsTo(game.get(game.size() - 1 - back), last, back))
              .as("%s, %d plies", last, back)
              .isTrue();
        }
      }
    }
  }

  @Test
  void aPositionThatIsTooFarOrLacksAWallIsNotReached() {
    Position from = after("e2 e8 a1h e7");
    Position seventh = after("e2 e8 a1h e7 e3 a3h e4 a5h d4 a7h c4");

    assertThat(Reachability.leadsTo(from, seventh, 7)).isTrue();
    assertThat(Reachability.leadsTo(from, seventh, 6)).isFalse();
    assertThat(Reachability.leadsTo(from, after("e2 e8 c1h e7"), 6)).isFalse();
    assertThat(Reachability.leadsTo(seventh, from, 6)).isFalse();
  }
}
