package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherNotationsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "e2 e8 hd3 ve6 | STANDARD | 9 | e2 e8 d3h e6v",
        "E2 HH3 h3 vh1 | STANDARD | 9 | e2 h3h h3 h1v",
        "1. e2 e8 2. e3!? e7 1-0 | STANDARD | 9 | e2 e8 e3 e7",
        "1.e2!! e8?? $4 2.hd3+ e7# 0–1 | STANDARD | 9 | e2 e8 d3h e7",
        "e2 e8؟ ۱-۰ | STANDARD | 9 | e2 e8",
        "e2 e8 ½-½ | STANDARD | 9 | e2 e8",
        "e2 e8 * | STANDARD | 9 | e2 e8",
        "e8 e2 e3h a1v h8h | FIRST_PLAYER_ON_TOP | 9 | e2 e8 e6h a8v h1h",
        "d6 d2 d3h | FIRST_PLAYER_ON_TOP | 7 | d2 d6 d4h",
        "e2 e7h e9v a2h | WALLS_FROM_ABOVE | 9 | e2 e6h e8v a1h"
      })
  void aRecordIsReadAsItsStandardForm(String typed, Notation notation, int size, String standard) {
    assertThat(Transcript.parse(typed).orElseThrow().toStandard(notation, size).entries())
        .isEqualTo(Transcript.parse(standard).orElseThrow().entries());
  }

  @ParameterizedTest
  @CsvSource({
    "e1h, WALLS_FROM_ABOVE, 9",
    "d8h, WALLS_FROM_ABOVE, 7",
    "e9h, FIRST_PLAYER_ON_TOP, 9",
    "d7v, FIRST_PLAYER_ON_TOP, 7",
    "d8, FIRST_PLAYER_ON_TOP, 7"
  })
  void aMoveOffTheBoardStaysOffIt(String typed, Notation notation, int size) {
    Move move = notation.toStandard(MoveNotation.parse(typed).orElseThrow(), size);
    assertThat(Position.start(Setup.find(Mode.CLASSIC, size, 2).orElseThrow()).play(move))
        .isEqualTo(Checked.invalid(Refusal.OFF_BOARD));
  }

  @Test
  void aResultIsKeptButOnlyAtTheEnd() {
    assertThat(Transcript.parse("e2 e8 0 : 1").orElseThrow().tags()).containsEntry("result", "0-1");
    assertThat(Transcript.parse("e2 1-0 e8")).isInstanceOf(Checked.Invalid.class);
  }

  @Test
  void aPositionIsReadInEachNotation() {
    Position standard =
        PositionNotation.parse(Setup.STANDARD, "e6 / a2 / e3 d8 / 9 9 / 2").orElseThrow();
    assertThat(
            PositionNotation.parse(
                Setup.STANDARD, "e7 / a3 / e3 d8 / 9 9 / 2", Notation.WALLS_FROM_ABOVE))
        .isEqualTo(Checked.valid(standard));
    assertThat(
            PositionNotation.parse(
                Setup.STANDARD, "e3 / a7 / e7 d2 / 9 9 / 2", Notation.FIRST_PLAYER_ON_TOP))
        .isEqualTo(Checked.valid(standard));
  }
}
