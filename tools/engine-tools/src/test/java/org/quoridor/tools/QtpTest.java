package org.quoridor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.QtpNotation;
import org.quoridor.engine.Setup;

class QtpTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "playmove black E8 | =",
        "playmove black E2 | ? illegal move",
        "playmove W e2 # white may move first | =",
        "playwall black E9 h; playmove black E8 | ? illegal move",
        "playwall black D2 vertical; playmove white D1 | ? illegal move",
        "playwall black A1 h | ? illegal move",
        "playmove black Z99 | ? illegal move",
        "walls 0; playwall black E5 h | ? illegal move",
        "playmove red E8 | ? invalid syntax",
        "genmove | ? invalid syntax",
        "walls many | ? invalid syntax",
        "walls 21 | ? unacceptable number of walls",
        "boardsize 11 | ? unacceptable size",
        "dance | ? unknown command",
        "known_command genmove | = true",
        "known_command dance | = false",
        "undo | ? cannot undo",
        "playmove b E8; playmove b E7; undo 2; playmove b D9 | =",
        "playmove b E8; clear_board; playmove b E8 | =",
        "winner | = false",
        "boardsize 3; playmove b B2; genmove w; winner | = true white",
        "boardsize 3; playmove b B2; genmove w; genmove b | ? the game is over",
        "boardsize 5; walls 0; playmove w B1; genmove black | = C4",
        "quit; name | ="
      })
  void theLastCommandGetsThisAnswer(String commands, String answer) {
    assertThat(answers(commands)).last().isEqualTo(answer);
  }

  @Test
  void commentsAndEmptyLinesGetNoAnswer() {
    assertThat(answers("# hello; ; name")).containsExactly("= Quoridor Server level 4");
  }

  @Test
  void theBoardIsDrawnWithBlackAtTheTop() {
    assertThat(answers("boardsize 3; walls 2; playwall b A3 h; playwall w A2 v; showboard"))
        .last()
        .isEqualTo(
            """
            =\s
               A   B   C
            3: .   B   .
             :=======
            2: . | .   .
             :   |
            1: . | W   .
            walls: black 1, white 1\
            """);
  }

  @Test
  void everyMoveIsReadAsItWasWritten() {
    QtpNotation notation = new QtpNotation(9);
    for (Move move : Position.start(Setup.STANDARD).legalMoves()) {
      assertThat(notation.read(notation.write(move))).contains(move);
    }
  }

  private static List<String> answers(String commands) {
    String out =
        Run.withInput(commands.replace(';', '\n'), "engine", "--level", "4", "-seed", "1").out();
    return Stream.of(out.split("\n\n")).map(String::strip).toList();
  }
}
