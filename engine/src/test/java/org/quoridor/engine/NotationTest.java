package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.engine.Fixtures.FOUR;
import static org.quoridor.engine.Fixtures.after;
import static org.quoridor.engine.Fixtures.cause;
import static org.quoridor.engine.Fixtures.position;
import static org.quoridor.engine.Setup.STANDARD;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  private static final String EXAMPLE = "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2";

  @ParameterizedTest
  @ValueSource(
      strings = {"e3h", "E3H", " e 3 h\t", "e۳h", "e٣h", "е3h", "Е3Н", "\u200fe3h\u200e", "ｅ３ｈ"})
  void aMoveReadsTheSameHoweverItIsTyped(String typed) {
    assertThat(Fixtures.move(typed)).hasToString("e3h");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "e", "e0", "e10", "j1", "e2x", "e2 e3", "3e", "ж2", "e2\u0000"})
  void whatIsNotAMoveIsRefusedAndQuoted(String typed) {
    assertThat(cause(MoveNotation.parse(typed)).message()).startsWith('"' + typed + "\" is not");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        EXAMPLE,
        "D4 F4 E7/A2,A8/E4 E6/7 8/2",
        "\ufeff e7f4d4 / а۲а۸ / е4\u00a0е6 / ٧ ٨ / ۲\r\n",
      })
  void aPositionReadsTheSameHoweverItIsTyped(String typed) {
    assertThat(position(STANDARD, typed)).hasToString(EXAMPLE);
  }

  @Test
  void aDashIsAnEmptyWallListOrADepartedPawn() {
    assertThat(position(FOUR, "- / – / e1 - e9 i5 / 5 5 5 5 / 1"))
        .isEqualTo(Position.start(FOUR).without(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          e1 e9                           | BAD_NOTATION | five fields
          e3h / / e1 e9 / 9 10 / 1        | BAD_NOTATION | list of walls
          / / e1 z9 / 10 10 / 1           | BAD_NOTATION | list of pawns
          / / e1 e9 / 10 -1 / 1           | BAD_NOTATION | count of walls
          / / e1 e9 / 10 10 / x           | BAD_NOTATION | player to move
          / / e1 e9 a5 / 10 10 / 1        | IMPOSSIBLE   | 3 pawns
          / / e1 e9 / 10 10 / 3           | IMPOSSIBLE   | from 1 to 2
          / / e1 - / 10 10 / 1            | IMPOSSIBLE   | three or four
          / / e5 e5 / 10 10 / 1           | IMPOSSIBLE   | Two pawns stand on e5
          e3f3 / / e1 e9 / 9 9 / 1        | IMPOSSIBLE   | f3h overlaps
          e3 / e3 / e1 e9 / 9 9 / 1       | IMPOSSIBLE   | e3v crosses
          i3 / / e1 e9 / 9 10 / 1         | IMPOSSIBLE   | i3h is off the board
          / / e1 e9 / 11 9 / 1            | IMPOSSIBLE   | more than 10
          e2 / d1f1 / e1 e9 / 8 9 / 1     | IMPOSSIBLE   | Player 1 has no path
          / / e9 e1 / 10 10 / 1           | IMPOSSIBLE   | on their goals
          """)
  void aBadPositionIsRefusedWithItsCause(String typed, NotationError.Kind kind, String cause) {
    NotationError invalid = cause(PositionNotation.parse(STANDARD, typed));
    assertThat(invalid.kind()).isEqualTo(kind);
    assertThat(invalid.message()).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. e2 e8 2. e3h h3v",
        "1.e2 1...e8 2.e3h 2… h3v.",
        "\ufeffe2,e8,\r\ne3h;h3v\r\n",
        "۱. e۲ e۸، ۲) e۳h h۳v",
        "E 2 E 8 e3 h h3 v",
        "[Mode \"classic\"]\n\n1. e2 {3:00.0} e8 {3:00.0}\n2. e3h {a 1. comment} h3v"
      })
  void aMoveListReadsTheSameHoweverItIsTyped(String typed) {
    assertThat(after(STANDARD, typed)).hasToString("e3 / h3 / e2 e8 / 9 9 / 1");
  }

  @Test
  void aBadMoveInAListIsNamedWithItsNumber() {
    assertThat(cause(Transcript.parse("e2 e8 e2e4")).message()).startsWith("Move 3: \"e2e4\"");

    Transcript.Illegal illegal =
        cause(Transcript.parse("e2 e8 e4").orElseThrow().replay(Position.start(STANDARD)));
    assertThat(illegal.number()).isEqualTo(3);
    assertThat(illegal.refusal()).isEqualTo(Refusal.ILLEGAL_STEP);
  }

  @ParameterizedTest
  @ValueSource(strings = {"e6", "e6 pass"})
  void aForcedPassMayBeLeftOutOrWritten(String moves) {
    Position start = position(FOUR, Fixtures.BOXED_IN);
    assertThat(Transcript.parse(moves).orElseThrow().replay(start).orElseThrow().turn())
        .isEqualTo(2);
  }

  @Test
  void aDepartureTakesThePawnOff() {
    assertThat(after(FOUR, "e2 out2 e8")).hasToString(" /  / e2 - e8 i5 / 5 5 5 5 / 4");
  }

  @Test
  void fuzzedTextIsReadAsSomethingLegalOrRefusedWithAMessage() {
    List<String> seeds =
        List.of("e3h", EXAMPLE, "[Size \"9\"] 1. e2 {2:59} e8 2. a1h out1 pass", Fixtures.BOXED_IN);
    String alphabet = "abehiv0123459 /-,.{}[]\"\n\u0000\u200fе۲\ud83d";
    Random random = new Random(4);
    int accepted = 0;
    for (int round = 0; round < 30_000; round++) {
      StringBuilder text = new StringBuilder(seeds.get(random.nextInt(seeds.size())));
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(text.length() + 1);
        String inserted = "" + alphabet.charAt(random.nextInt(alphabet.length()));
        text.replace(at, at + random.nextInt(2), inserted.repeat(random.nextInt(3)));
      }
      accepted += readEveryWay(text.toString(), random.nextBoolean() ? STANDARD : FOUR);
    }
    assertThat(accepted).isBetween(1_000, 29_000);
  }

  private static int readEveryWay(String text, Setup setup) {
    List<Checked<?, NotationError>> readings =
        List.of(
            MoveNotation.parse(text), PositionNotation.parse(setup, text), Transcript.parse(text));
    int accepted = 0;
    for (Checked<?, NotationError> reading : readings) {
      Object read = reading.fold(value -> value, invalid -> invalid);
      accepted += read instanceof NotationError ? 0 : 1;
      if (read instanceof NotationError invalid) {
        assertThat(invalid.message()).endsWith(".");
      } else if (read instanceof Position position) {
        assertThat(position(setup, position.toString()).legalMoves())
            .isEqualTo(position.legalMoves());
      } else if (read instanceof Transcript transcript) {
        assertThat(transcript.replay(Position.start(setup))).isNotNull();
      }
    }
    return accepted;
  }
}
