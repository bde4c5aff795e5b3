package org.quoridor.game.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Wall;
import org.quoridor.platform.api.ApiException;

class RecordPropertiesTest {
  private record Form(String text, @Nullable String notation, @Nullable Integer winner) {}

  @Test
  void aRandomGameReadsBackTheSameFromEveryForm() {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      List<Move> game = randomGame(random);
      for (Form form : forms(game)) {
        WrittenGame read = RecordsTest.read(form.text(), form.notation());
        assertThat(RecordsTest.moves(read)).as(form.text()).isEqualTo(each(game, " ", game::get));
        assertThat(RecordsTest.winner(read)).as(form.text()).isEqualTo(form.winner());
      }
    }
  }

  @Test
  void damagedTextIsReadOrRefusedAsTheSendersFault() {
    List<String> pieces =
        List.of(
            "|(|)|{|}|[|]|\"|\\|#|\n|\n\n|\r| |.|-|:|/|0|1|9|99999999999|h|v|e|=|?|*|%s|$1|\u0000|\ud83d|۲|½|İ|out2|pass|resigns|undo 3\n|walls 0\n|[Players \"4\"]|[Winner \"3\"]"
                .split("\\|", -1));
    Random random = new Random(2);
    int read = 0;
    int refused = 0;
    for (int round = 0; round < 400; round++) {
      for (Form form : forms(randomGame(random))) {
        StringBuilder text = new StringBuilder(form.text());
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
          int at = random.nextInt(text.length() + 1);
          text.replace(at, at + random.nextInt(4), pieces.get(random.nextInt(pieces.size())));
        }
        try {
          WrittenGame game = RecordsTest.read(text.toString(), form.notation());
          ImportDetails.of(game, null);
          RecordsTest.winner(game);
          read++;
        } catch (ApiException refusal) {
          assertThat(refusal.code().status()).as(text.toString()).isBetween(400, 422);
          refused++;
        }
      }
    }
    assertThat(List.of(read, refused)).allMatch(count -> count > 200);
  }

  @Test
  void aBodyFullOfOnePieceOverflowsNoStack() {
    for (String piece :
        List.of("(", "{", "[a \"", "\\\"", "1", ". ", "e ", "=\n", "/", "a\n", "\n")) {
      for (String start : List.of("", "[a \"", "1", "playmove b E8\n")) {
        try {
          assertThat(RecordsTest.read(start + piece.repeat(10_000), "qtp").record().entries())
              .hasSizeLessThan(2);
        } catch (ApiException refusal) {
          assertThat(refusal.detail()).hasSizeLessThan(400);
        }
      }
    }
  }

  /** A game that nobody has won yet. */
  private static List<Move> randomGame(Random random) {
    List<Move> moves = new ArrayList<>();
    Position position = Position.start(Setup.STANDARD);
    for (int left = 1 + random.nextInt(40); left > 0; left--) {
      List<Move> choice =
          random.nextInt(3) == 0
              ? position.legalMoves()
              : position.steps().stream().<Move>map(Move.Step::new).toList();
      Move move = choice.get(random.nextInt(choice.size()));
      position = position.play(move).orElseThrow();
      if (position.winner().isPresent()) {
        break;
      }
      moves.add(move);
    }
    return moves;
  }

  private static List<Form> forms(List<Move> game) {
    String numbered = lines(game, "%d. ", " ");
    IntFunction<String> colour = ply -> ply % 2 == 0 ? "black" : "white";
    return List.of(
        new Form(each(game, "\n", ply -> qtp(game.get(ply))), "qtp", null),
        new Form(
            "boardsize 9\nclear_board\nwalls 10\n"
                + each(
                    game,
                    "\n",
                    ply ->
                        (game.get(ply) instanceof Wall ? "playwall " : "playmove ")
                            + (colour.apply(ply) + " " + qtp(game.get(ply)))),
            "qtp",
            null),
        new Form(
            each(game, "\n\n", ply -> "genmove " + colour.apply(ply) + "\n= " + qtp(game.get(ply))),
            "qtp",
            null),
        new Form("[Result \"1:0\"]\n" + numbered + " 1:0", null, 0),
        new Form(numbered.toUpperCase(Locale.ROOT).replace("\n", "\r\n") + "\r\n0-1", null, 1),
        new Form(
            each(
                game,
                " ",
                ply ->
                    "%1$d%2$s %3$s (%1$d%2$s a1h (b2v) {or so} e5)"
                        .formatted(ply / 2 + 1, ply % 2 == 0 ? "." : "...", game.get(ply))),
            null,
            null),
        new Form(lines(game, "%d ", " ").replace('\n', ' '), null, null),
        new Form(lines(game, "%d: ", "\t"), null, null),
        new Form(lines(game, "%d. ", " - "), null, null),
        new Form("Club final, round 2\n\n" + numbered, null, null),
        new Form("# from a book\n" + numbered.replace("\n", " # e5 is better\n"), null, null),
        new Form(numbered + " resigns", null, (game.size() + 1) % 2),
        new Form(
            "[White \"Ann\"]\n[Black \"Боря\"]\n[Date \"2024.03.12\"]\n" + numbered, null, null));
  }

  /** Written here by hand, so that the test does not rely on the code that it checks. */
  private static String qtp(Move move) {
    String name = move.toString();
    String vertex = name.substring(0, 1).toUpperCase(Locale.ROOT) + (10 - (name.charAt(1) - '0'));
    return (vertex + " " + name.substring(2)).strip();
  }

  private static String lines(List<Move> game, String number, String between) {
    return each(
            game,
            "",
            ply -> (ply % 2 == 0 ? "\n" + number.formatted(ply / 2 + 1) : between) + game.get(ply))
        .strip();
  }

  private static String each(List<Move> game, String between, IntFunction<Object> text) {
    return IntStream.range(0, game.size())
        .mapToObj(ply -> text.apply(ply).toString())
        .collect(Collectors.joining(between));
  }
}
