package org.quoridor.tools;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.quoridor.engine.Move;
import org.quoridor.engine.QtpCommand;
import org.quoridor.engine.QtpNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Square;
import org.quoridor.engine.game.Game;

/** Answers the commands of the Quoridor Text Protocol. */
final class QtpSession {
  private static final int MIN_SIZE = 3;

  /** Twice the usual stock. */
  private static final int MAX_WALLS = 20;

  private static final Answer DONE = Answer.of("");
  private static final Answer BAD_SYNTAX = Answer.refusal("invalid syntax");
  private static final Answer ILLEGAL = Answer.refusal("illegal move");

  private record Answer(char mark, String text) {
    static Answer of(String text) {
      return new Answer('=', text);
    }

    static Answer refusal(String text) {
      return new Answer('?', text);
    }
  }

  private record Verb(int leastWords, int mostWords, Function<List<String>, Answer> action) {}

  private final Map<String, Verb> verbs = new TreeMap<>();
  private final QtpBoard board = new QtpBoard();
  private final Player player;
  private final long seed;
  private boolean open = true;

  QtpSession(Player player, long seed) {
    this.player = player;
    this.seed = seed;
    verbs.put("name", new Verb(0, 0, words -> Answer.of("Quoridor Server " + player.name())));
    verbs.put("known_command", new Verb(1, 1, this::knownCommand));
    verbs.put("list_commands", new Verb(0, 0, words -> lines(String.join("\n", verbs.keySet()))));
    verbs.put("quit", new Verb(0, 0, words -> quit()));
    verbs.put("boardsize", new Verb(1, 1, words -> withNumber(words.get(0), this::boardSize)));
    verbs.put("clear_board", new Verb(0, 0, words -> boardSize(setup().size())));
    verbs.put("walls", new Verb(1, 1, words -> withNumber(words.get(0), this::walls)));
    verbs.put("playmove", new Verb(2, 2, this::play));
    verbs.put("playwall", new Verb(3, 3, this::play));
    verbs.put("genmove", new Verb(1, 1, words -> withSeat(words.get(0), this::generate)));
    verbs.put(
        "undo",
        new Verb(0, 1, words -> words.isEmpty() ? undo(1) : withNumber(words.get(0), this::undo)));
    verbs.put("time_left", new Verb(2, 3, words -> withNumber(words.get(1), this::timeLeft)));
    verbs.put("winner", new Verb(0, 0, words -> winner()));
    verbs.put("showboard", new Verb(0, 0, words -> lines(board.draw())));
  }

  boolean open() {
    return open;
  }

  /** The answer with the blank line that ends it; none for an empty line or a comment. */
  Optional<String> answer(String line) {
    return QtpCommand.parse(line)
        .map(command -> run(command.verb(), command.arguments()))
        .map(answer -> answer.mark() + " " + answer.text() + "\n\n");
  }

  private Answer run(String name, List<String> words) {
    Verb verb = verbs.get(name);
    if (verb == null) {
      return Answer.refusal("unknown command");
    }
    boolean fits = words.size() >= verb.leastWords() && words.size() <= verb.mostWords();
    return fits ? verb.action().apply(words) : BAD_SYNTAX;
  }

  private Answer knownCommand(List<String> words) {
    return Answer.of(String.valueOf(verbs.containsKey(words.get(0))));
  }

  private Answer quit() {
    open = false;
    return DONE;
  }

  private Answer boardSize(int size) {
    if (size < MIN_SIZE || size > Square.MAX_SIZE || size % 2 == 0) {
      return Answer.refusal("unacceptable size");
    }
    board.reset(size, setup().wallsEach());
    return DONE;
  }

  private Answer walls(int count) {
    if (count > MAX_WALLS) {
      return Answer.refusal("unacceptable number of walls");
    }
    board.reset(setup().size(), count);
    return DONE;
  }

  private Answer play(List<String> words) {
    Optional<Move> move = notation().read(String.join(" ", words.subList(1, words.size())));
    return withSeat(
        words.get(0), seat -> move.isPresent() && board.play(seat, move.get()) ? DONE : ILLEGAL);
  }

  private Answer generate(int seat) {
    Game game = board.turnOf(seat);
    if (game.over()) {
      return Answer.refusal("the game is over");
    }
    Move move = player.move(game, seed);
    board.play(seat, move);
    return Answer.of(notation().write(move));
  }

  private Answer timeLeft(int seconds) {
    player.timeLeft(Duration.ofSeconds(seconds));
    return DONE;
  }

  private Answer undo(int moves) {
    return board.undo(moves) ? DONE : Answer.refusal("cannot undo");
  }

  private Answer winner() {
    return Answer.of(
        board.position().winner().stream()
            .mapToObj(seat -> "true " + QtpNotation.COLOURS.get(seat))
            .findFirst()
            .orElse("false"));
  }

  private Setup setup() {
    return board.position().setup();
  }

  private QtpNotation notation() {
    return new QtpNotation(setup().size());
  }

  private static Answer lines(String text) {
    return Answer.of("\n" + text);
  }

  private static Answer withNumber(String word, Function<Integer, Answer> action) {
    return word.matches("[0-9]{1,9}") ? action.apply(Integer.valueOf(word)) : BAD_SYNTAX;
  }

  private static Answer withSeat(String word, Function<Integer, Answer> action) {
    return QtpNotation.seat(word).map(action).orElse(BAD_SYNTAX);
  }
}
