package org.quoridor.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.NotationError.Kind;

/** Reads the main line of moves, with their numbers and the result, and skips the variations. */
final class MoveTextReader {
  private static final String SEPARATORS = " ,.|\"!?؟+#\\-";
  private static final String END = "(?![^" + SEPARATORS + "$()])";
  private static final String RESIGNS =
      TypedText.clean("resign(?:s|ed)?|сдал(?:ся|ась|ись)|сдаюсь|تسلیم");

  // A lone "h" belongs to the square before it, unless a rank follows and makes it a file.
  private static final String ORIENTATION =
      "[hv]| *+(?:horizontal|vertical|\\([hv]\\))"
          + "| ++(?:v|h(?! ++[1-9](?![0-9]| ?[.):]| ?[-/⁄] ?[0-2])))";

  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "\\(?(?<score>" + RecordTags.SCORE + "|\\*)\\)?" + END,
              "\\(?(?<colour>(?:white|black) )?(?<resigns>" + RESIGNS + ")\\)?" + END,
              "(?<number>[0-9]{1,4})(?: ?(?<mark>[.):])(?<dots>(?: ?\\.)*+)|" + END + ")",
              "(?<square>[a-i] *+[1-9])(?<wall>" + ORIENTATION + ")?" + END,
              Transcript.DEPARTURE + "(?<leaver>[1-4])" + END,
              "(?<open>\\()",
              "[" + SEPARATORS + "]|\\$[0-9]++|moves ?:",
              "(?<word>.[^ ,.|\"!?؟+#()]*+)"),
          Pattern.DOTALL);

  private static final Pattern BRACKET = Pattern.compile("(?<number>(?<![^ (])[0-9]++\\) )|[()]");

  private final RecordTags tags;
  private final List<Transcript.Entry> entries = new ArrayList<>();
  private final List<Place> places = new ArrayList<>();
  private Transcript.Form form = Transcript.Form.PLAIN;

  private @Nullable Integer number;
  private int movesSinceNumber;

  /** The moves are numbered as {@code 1)}, so such a bracket closes no variation. */
  private boolean bracketNumbers;

  private int openVariations;
  private @Nullable Place variation;
  private @Nullable RecordLine resultLine;
  private boolean colourResigned;
  private boolean tagAfterMoves;
  private boolean newParagraph;

  MoveTextReader(RecordTags tags) {
    this.tags = tags;
  }

  Transcript read(List<RecordLine> lines) {
    for (RecordLine line : lines) {
      newParagraph |= line.afterBlankLine();
      tagAfterMoves |= line.afterTag() && !entries.isEmpty();
      read(line);
    }
    if (openVariations > 0 && variation != null) {
      throw new RecordFault(
          NotationError.at(variation, Kind.BAD_NOTATION, "A \"(\" is never closed."));
    }
    if (colourResigned && !tags.hasScore()) {
      throw new RecordFault(
          Kind.UNCLEAR_RESULT,
          "Either colour may have moved first, so a colour does not say who resigned. End with 1-0"
              + " if the first player won, or 0-1 if the second did.");
    }
    return new Transcript(tags.toMap(), entries, places, form);
  }

  private void read(RecordLine line) {
    String text = line.clean();
    if (entries.isEmpty() && text.matches("(?:[^/]*+/){4} *+[1-4]")) {
      throw strayPosition(line);
    }
    Matcher token = TOKEN.matcher(text);
    int at = 0;
    while (at < text.length()) {
      if (openVariations > 0) {
        at = skipVariation(text, at);
      } else if (token.find(at)) {
        take(token, line);
        at = token.end();
      }
    }
  }

  /** Returns where the main line goes on, or the end of the text. */
  private int skipVariation(String text, int from) {
    Matcher bracket = BRACKET.matcher(text).region(from, text.length());
    while (bracket.find()) {
      if (bracket.group("number") == null || !bracketNumbers) {
        openVariations += bracket.group().equals("(") ? 1 : -1;
      }
      if (openVariations == 0) {
        return bracket.end();
      }
    }
    return text.length();
  }

  private void take(Matcher token, RecordLine line) {
    String typed = line.typed(token.start(), token.end());
    if (token.group("score") != null || token.group("resigns") != null) {
      tags.endWith(token.group("score") == null ? Transcript.RESIGNS : token.group("score"));
      colourResigned |= token.group("colour") != null;
      resultLine = entries.isEmpty() ? null : line;
    } else if (token.group("open") != null) {
      openVariations = 1;
      variation = place(typed, line);
    } else if (token.group("number") != null) {
      takeNumber(token, place(typed, line));
    } else if (token.group("leaver") != null) {
      add(new Transcript.Left(Integer.parseInt(token.group("leaver")) - 1), typed, line);
    } else if (token.group("square") != null) {
      String wall = token.group("wall") == null ? "" : token.group("wall");
      if (wall.startsWith(" ")) {
        form = Transcript.Form.LIKE_QTP;
      }
      play(token.group("square") + wall.replaceFirst("^[ (]*([hv]).*", "$1"), typed, line);
    } else if (token.group("word") != null) {
      // Words may explain the result in its own line, as in "1-0 on time".
      boolean explains = line.equals(resultLine) && !typed.matches(".*\\p{N}.*");
      if (!explains) {
        play(typed, typed, line);
      }
    }
  }

  private void takeNumber(Matcher token, Place place) {
    int next = Integer.parseInt(token.group("number"));
    boolean bare = token.group("mark") == null;
    refuseAfterTheEnd(place.typed());
    boolean follows = number == null ? !bare || entries.isEmpty() : next == number + 1;
    boolean repeats =
        !bare
            && number != null
            && next == number
            && (movesSinceNumber < 2 || !token.group("dots").isEmpty());
    if (!follows && !repeats) {
      if (next == 1 && number != null) {
        throw RecordFault.severalGames("the numbers begin again after line " + number);
      }
      throw bare
          ? notAMove(place)
          : new RecordFault(
              Kind.MISSING_MOVE,
              "Line %d is followed by line %d: a line is missing, or is there twice."
                  .formatted(number, next));
    }
    bracketNumbers |= ")".equals(token.group("mark"));
    number = next;
    movesSinceNumber = 0;
  }

  private void play(String text, String typed, RecordLine line) {
    refuseAfterTheEnd(typed);
    Move move = MoveNotation.parse(text).orElseThrow(cause -> notAMove(place(typed, line)));
    add(new Transcript.Played(move), typed, line);
    movesSinceNumber++;
  }

  private void add(Transcript.Entry entry, String typed, RecordLine line) {
    refuseAfterTheEnd(typed);
    places.add(place(typed, line));
    entries.add(entry);
    newParagraph = false;
  }

  private void refuseAfterTheEnd(String typed) {
    if (resultLine != null) {
      throw RecordFault.severalGames(TypedText.quote(typed) + " follows the result");
    }
    if (tagAfterMoves) {
      throw RecordFault.severalGames(TypedText.quote(typed) + " follows a second block of tags");
    }
  }

  private Place place(String typed, RecordLine line) {
    return new Place(entries.size() + 1, typed, number, line.number(), newParagraph, null);
  }

  private static RecordFault notAMove(Place place) {
    return new RecordFault(
        NotationError.at(
            place,
            Kind.BAD_NOTATION,
            place.typed().startsWith("{")
                ? "A \"{\" is never closed."
                : MoveNotation.notAMove(place.typed())));
  }

  static RecordFault strayPosition(RecordLine line) {
    return new RecordFault(
        Kind.UNKNOWN_POSITION,
        TypedText.quote(line.typed())
            + " looks like a position. Write it as the tag [Position \"…\"] above the moves.");
  }
}
