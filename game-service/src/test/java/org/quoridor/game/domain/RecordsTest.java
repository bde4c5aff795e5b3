package org.quoridor.game.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.engine.game.Game;
import org.quoridor.platform.api.ApiException;

/** Records as people write them. In the tables, ¶ is a line break. */
class RecordsTest {
  static WrittenGame read(String text, @Nullable String notation) {
    return WrittenGame.read(
        new WrittenGame.Text(null, null, null, null, List.of(text.replace('¶', '\n')), notation));
  }

  static String moves(WrittenGame game) {
    return game.record().entries().stream().map(Object::toString).collect(Collectors.joining(" "));
  }

  static @Nullable Integer winner(WrittenGame written) {
    Game game = ImportRules.replay(written, Instant.EPOCH);
    return Objects.requireNonNull(game.ending()).winner();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          E8¶E2¶E4 h¶C6 v                                        | qtp | e2 e8 e6h c4v |
          = E8¶¶= E2¶¶= E4 horizontal                            | qtp | e2 e8 e6h     |
          boardsize 7¶walls 7¶playmove b D6¶playwall w D3 v      | qtp | d2 d5v        |
          playmove b E8; playmove w E2; undo; playmove w D1      | qtp | e2 d9         |
          playmove b E2¶? illegal move¶genmove b¶= E8¶genmove w  | qtp | e2            |
          playmove b E8¶list_commands¶=¶undo¶clear_board¶¶winner | qtp | e2            |
          Match 3¶1 genmove b¶=1 E8¶2 genmove w¶=2 resign        | qtp | e2            | 0
          [Notation "qtp"] E8 E4 h                               |     | e2 e6h        |
          [Result "1:0"]¶1. e2 e8 1:0                            |     | e2 e8         | 0
          [Result "۰ – ۱"] e2                                    |     | e2            | 1
          [Result "*"]¶1. E2 E8¶2. E3 E7¶0-1                     |     | e2 e8 e3 e7   | 1
          1. e2 e8 2. e3 (2. d2 (2. f2) e7 1-0) 2... e7          |     | e2 e8 e3 e7   |
          1) e2 e8 2) e3 (2) d2 e7) e7                           |     | e2 e8 e3 e7   |
          1 e2 e3h 2 e3 e8                                       |     | e2 e3h e3 e8  |
          1: e2 e8¶2: e3(h)                                      |     | e2 e8 e3h     |
          1. e2 - e8¶2. e3–e7 (1-0)                              |     | e2 e8 e3 e7   | 0
          The e3h opening¶=====¶1. e2 e8                         |     | e2 e8         |
          Аня — Борис, 12.03.2024, 0:1¶e2 e8                     |     | e2 e8         | 1
          `# [Result "0-1"]¶1. e2 e8 # or d9¶2. e3`              |     | e2 e8 e3      |
          1. e2 e8 2. e3 resigns                                 |     | e2 e8 e3      | 0
          1. e2 e8 2. Сдался                                     |     | e2 e8         | 1
          e2 e8 Black resigns 1-0 on move two                    |     | e2 e8         | 0
          Players: Ann, Bo¶1. e2 e8¶2. e3 e7 [Result "1-0"]      |     | e2 e8 e3 e7   | 0
          Final¶```text¶1. e2 e8¶```                             |     | e2 e8         |
          Size: 7¶d2 d6¶Result: 0-1                              |     | d2 d6         | 1
          [White "Ann"] [Black "Bo"] [Winner "bo"] e2            |     | e2            | 1
          [Players "3"] [Winner "3"] e2 b5                       |     | e2 b5         | 2
          [Board "3"] [Site "https://a/b/c1/d"] e2 e8¶¶e3h e6h   |     | e2 e8 e3h e6h |
          """)
  void aRecordGivesItsGame(
      String text, @Nullable String notation, String moves, @Nullable Integer winner) {
    WrittenGame game = read(text, notation);
    assertThat(moves(game)).isEqualTo(moves);
    assertThat(winner(game)).isEqualTo(winner);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          E8¶E2¶E4 h¶C6 v                                   |     | legal with the notation qtp
          e8 e2 e4h                                         |     | or with the notation qtp
          boardsize 9¶playwall black E4 h                   |     | with the notation qtp
          playwall white E4 h                               | qtp | out of turn
          genmove b¶playwall w E4 h                         | qtp | lacks the answer
          playmove b E8¶clear_board¶playwall b E4 h         | qtp | more than one game
          playmove b E8¶playwal w E4 h                      | qtp | not a command
          boardsize 7¶walls 10¶playmove b D6                | qtp | 10 walls
          [QFEN "d4 / a2 / e4 e6 / 9 9 / 1"] a7h            |     | "qfen" seems to hold a start
          [Start "e4 e6"] a7h                               |     | "start" seems to hold a start
          From d4 / a2 / e4 e6 / 9 9 / 1¶1. a7h             |     | looks like a position
          / / e4 e6 / 9 9 / 1¶1. a7h                        |     | looks like a position
          1. e2 e8¶1. e3h e6h                               |     | more than one game
          e2 e8 1-0¶e3h e6h                                 |     | more than one game
          [Round "1"]¶e2 e8¶[Round "2"]¶e3h e6h             |     | more than one game
          e2 e8 e3 e7¶¶e2 e8                                |     | A second game
          1. e2 e8¶3. e3h e6h                               |     | Line 1 is followed by line 3
          1. e2 e8¶2. e3h¶3. a1h e3                         |     | In line 2: A line has one move
          7. e3h e6h                                        |     | no earlier lines
          e2 8 e3h                                          |     | "8" is not a move
          ee2¶e3h                                           |     | "ee2" is not a move
          White: e2¶Black: e8                               |     | not a record
          1. e2 (e3h e8                                     |     | never closed
          [Result "1-0"] e2 0-1                             |     | two results
          [Result "1-0"] [Winner "2"] e2                    |     | contradicts
          [Result "B+R"] e2                                 |     | not clear from "B+R"
          e2 white resigns                                  |     | does not say who resigned
          {"moves": ["e2"]}                                 |     | looks like JSON
          <!doctype html>¶<h1>Games</h1>                    |     | looks like HTML
          Dear Ann,¶see you soon                            |     | not a record of Quoridor moves
          1. e2 e8¶2. e3 e7¶3. e4 e6¶4. a1h E1              |     | In line 4, "E1": The pawn
          1. e2 e8¶2. e3 привет                             |     | In line 2: "привет" is not
          """)
  void aDoubtfulRecordIsRefusedWithItsCause(String text, @Nullable String notation, String cause) {
    assertThatThrownBy(() -> winner(read(text, notation)))
        .isInstanceOf(ApiException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aListOfMovesHasNoHeading() {
    WrittenGame.Text list =
        new WrittenGame.Text(null, null, null, null, List.of("wall", "e3h"), null);
    assertThatThrownBy(() -> WrittenGame.read(list)).hasMessageStartingWith("Move 1: \"wall\"");
  }

  @Test
  void aLogWithFewerWallsStartsWithThem() {
    assertThat(read("walls 4¶playmove b E8", "qtp").end()).hasToString(" /  / e2 e9 / 4 4 / 2");
  }

  @ParameterizedTest
  @CsvSource({
    "2024.03.12, 2024-03-12",
    "۲۰۲۴/۳/۱۲, 2024-03-12",
    "12.03.2024, 2024-03-12",
    "2024-03-12T10:00:00Z, 2024-03-12",
    "03/12/2024, 03/12/2024",
    "1402/12/22, 1402/12/22",
    "2024.02.30, 2024.02.30",
    "????.??.??,"
  })
  void aDateIsRewrittenOnlyIfItCanMeanOneDay(String typed, @Nullable String kept) {
    assertThat(ImportDetails.of(read("[Date \"" + typed + "\"] e2", null), null).playedOn())
        .isEqualTo(kept);
  }

  @Test
  void namesFollowTheColourThatMovesFirstAndLoseOnlyWhatIsInvisible() {
    String tags =
        "[Event \"Кубок «Весна» #2\"] [White \"A\u0000\u202enn\"] [Black “علی\u200cرضا”] ";
    assertThat(ImportDetails.of(read(tags + "e2", null), " "))
        .isEqualTo(
            new ImportDetails("Кубок «Весна» #2", null, Map.of(0, "Ann", 1, "علی\u200cرضا")));
    assertThat(ImportDetails.of(read(tags + "E8", "qtp"), null).names()).containsEntry(1, "Ann");
  }
}
