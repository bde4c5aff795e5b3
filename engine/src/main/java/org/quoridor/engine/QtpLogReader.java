package org.quoridor.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.NotationError.Kind;

/** Reads the game in a log of the Quoridor Text Protocol: its commands, its answers, or both. */
final class QtpLogReader {
  /** A prompt, and the number that a controller may give a command. */
  private static final Pattern PREFIX = Pattern.compile("^[<>]*+ *+(?:[0-9]++ ++)?");

  private static final Pattern SIGN_OF_A_LOG =
      Pattern.compile("boardsize [0-9]|clear_board|(?:playmove|playwall|genmove) |= *+[a-i][1-9]");
  private static final Pattern ANSWER = Pattern.compile("([=?])[0-9]*+ *+(.*+)", Pattern.DOTALL);
  private static final Set<String> LONG_ANSWERS = Set.of("showboard", "list_commands");
  private static final Set<String> NO_EFFECT =
      Set.of(
          ("name version protocol_version known_command list_commands showboard winner time_left"
                  + " time_settings quit")
              .split(" "));

  private record Asked(QtpCommand command, RecordLine line) {}

  private final RecordTags tags;
  private final List<Transcript.Entry> entries = new ArrayList<>();
  private final List<Place> places = new ArrayList<>();

  /** The last command. It takes effect once it is known not to have been refused. */
  private @Nullable Asked unanswered;

  private boolean inLongAnswer;
  private boolean over;
  private String size = "";
  private String walls = "";

  QtpLogReader(RecordTags tags) {
    this.tags = tags;
  }

  static boolean showsALog(RecordLine line) {
    return SIGN_OF_A_LOG.matcher(bare(line)).lookingAt();
  }

  static boolean isProtocol(RecordLine line) {
    return showsALog(line)
        || bare(line).matches("walls [0-9]++|[=?].*+")
        || NO_EFFECT.contains(bare(line).replaceFirst(" .*", ""));
  }

  private static String bare(RecordLine line) {
    return PREFIX.matcher(line.clean()).replaceFirst("");
  }

  Transcript read(List<RecordLine> lines) {
    for (RecordLine line : lines) {
      // A line may hold several commands, with semicolons between.
      boolean single = inLongAnswer || ANSWER.matcher(bare(line)).matches();
      for (String part : single ? new String[] {bare(line)} : bare(line).split(",", -1)) {
        read(part.strip(), line);
      }
    }
    // A log may end while the engine thinks.
    if (unanswered != null && !unanswered.command().verb().equals("genmove")) {
      run(unanswered, "");
    }
    if (!size.isEmpty()) {
      tags.add("size", size);
    }
    if (!walls.isEmpty()) {
      tags.add("walls", walls);
    }
    return new Transcript(tags.toMap(), entries, places, Transcript.Form.QTP_LOG);
  }

  private void read(String text, RecordLine line) {
    Matcher answer = ANSWER.matcher(text);
    // The answer to list_commands has lines that look like commands without arguments.
    inLongAnswer &= !text.isEmpty() && !text.matches("[a-z_]{4,}+ [a-z0-9].*+|= *+[a-i][1-9].*+");
    if (inLongAnswer) {
      return;
    }
    if (answer.matches()) {
      answer(answer.group(1).equals("="), answer.group(2), line);
    } else if (text.matches(RecordTags.SCORE)) {
      tags.endWith(text);
    } else {
      QtpCommand.parse(text).ifPresent(command -> ask(new Asked(command, line)));
    }
  }

  private void ask(Asked next) {
    if (unanswered != null) {
      run(unanswered, "");
    }
    unanswered = next;
  }

  private void answer(boolean accepted, String text, RecordLine line) {
    Asked asked = unanswered;
    unanswered = null;
    if (asked != null && accepted) {
      inLongAnswer = LONG_ANSWERS.contains(asked.command().verb());
      run(
          asked.command().verb().equals("genmove") ? new Asked(asked.command(), line) : asked,
          text);
    } else if (asked == null && !accepted) {
      throw fault(line, "It is not clear which command was refused.");
    } else if (asked == null && text.matches("[a-z][0-9].*+|resign")) {
      play(null, text, line);
    }
  }

  private void run(Asked asked, String answer) {
    List<String> words = asked.command().arguments();
    RecordLine line = asked.line();
    switch (asked.command().verb()) {
      case "playmove", "playwall" -> {
        if (words.size() != (asked.command().verb().equals("playmove") ? 2 : 3)) {
          throw fault(line, "Write \"playmove black E8\" or \"playwall black E4 h\".");
        }
        play(seat(asked), String.join(" ", words.subList(1, words.size())), line);
      }
      case "genmove" -> {
        if (answer.isEmpty()) {
          throw fault(line, "The log lacks the answer to genmove, so that move is missing.");
        }
        play(seat(asked), answer, line);
      }
      case "undo" -> undo(words.isEmpty() ? 1 : count(asked), line);
      case "boardsize" -> size = reset(size, String.valueOf(count(asked)));
      case "walls" -> walls = reset(walls, String.valueOf(count(asked)));
      case "clear_board" -> over |= !entries.isEmpty();
      default -> {
        if (!NO_EFFECT.contains(asked.command().verb())) {
          throw fault(line, "It is not a command of QTP.");
        }
      }
    }
  }

  /** A new setting starts a new game, so the one that has been played keeps the old setting. */
  private String reset(String old, String next) {
    over |= !entries.isEmpty();
    return over ? old : next;
  }

  private void play(@Nullable Integer seat, String text, RecordLine line) {
    if (over) {
      throw RecordFault.severalGames(TypedText.quote(line.typed()) + " follows the first one");
    }
    if (text.equals("resign")) {
      tags.endWith(seat == null ? Transcript.RESIGNS : seat == 0 ? "0-1" : "1-0");
      over = true;
      return;
    }
    Optional<Move> move = QtpNotation.asWritten(text);
    if (move.isEmpty()) {
      throw fault(line, "A move of QTP is a square such as E8, or a wall such as E4 h.");
    }
    places.add(place(line, seat));
    entries.add(new Transcript.Played(move.get()));
  }

  private void undo(int moves, RecordLine line) {
    if (over || moves > entries.size()) {
      throw fault(line, "There are not so many moves to undo.");
    }
    entries.subList(entries.size() - moves, entries.size()).clear();
    places.subList(entries.size(), places.size()).clear();
  }

  private int seat(Asked asked) {
    return asked.command().arguments().stream()
        .findFirst()
        .flatMap(QtpNotation::seat)
        .orElseThrow(() -> fault(asked.line(), "The colour must be black or white."));
  }

  private int count(Asked asked) {
    String text = String.join(" ", asked.command().arguments());
    if (!text.matches("[0-9]{1,4}")) {
      throw fault(asked.line(), "The command takes one number.");
    }
    return Integer.parseInt(text);
  }

  private Place place(RecordLine line, @Nullable Integer seat) {
    return new Place(entries.size() + 1, line.typed(), null, line.number(), false, seat);
  }

  private RecordFault fault(RecordLine line, String cause) {
    return new RecordFault(
        NotationError.at(
            place(line, null),
            Kind.BAD_NOTATION,
            TypedText.quote(line.typed()) + " cannot be read in a QTP log. " + cause));
  }
}
