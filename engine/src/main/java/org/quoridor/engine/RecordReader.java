package org.quoridor.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quoridor.engine.NotationError.Kind;

/** Takes a written game's tags, comments and headings, and passes the rest to a reader of moves. */
final class RecordReader {
  private static final Pattern TAG_OR_COMMENT =
      Pattern.compile(
          "\\[\\h*+(?<name>[\\p{L}\\w-]++)\\h*+(?:\"(?<escaped>(?:[^\"\\\\]|\\\\.)*+)\"\\h*+]"
              + "|[\"“„«'](?<plain>[^\"\\[\\]]{0,500}?)[\"”“»']\\h*+])"
              + "|\\{[^{}]*+}|(?<![^\\s\\h\\p{Cf}])#.*+|```(?:[a-z]{3,}+\\b)?");
  private static final Pattern PLAIN_TAG =
      Pattern.compile("\\p{Cf}*+([A-Za-z][\\w ]{0,20}):\\h*+(.++)");
  private static final Pattern FIRST_NUMBER = Pattern.compile("\"?1(?: ?[.):]|[ ,\"])(?![0-9])");
  private static final Pattern SCORE_AT_END =
      Pattern.compile("(?<![^ ,(])(" + RecordTags.SCORE + ")[ ,.)]*+$");
  private static final Pattern JSON = Pattern.compile("[\\[{] *+[\"{\\[]");
  private static final Pattern MARKUP = Pattern.compile("<[!?a-z]");
  private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08\\x0e-\\x19\\ufffd]");

  private final RecordTags tags = new RecordTags();
  private final String text;

  /** The text is a list of moves, one to a line. It has no heading, and no lines to speak of. */
  private final boolean list;

  RecordReader(String text, boolean list) {
    this.text = text.replaceAll("\\R", "\n");
    this.list = list;
  }

  Transcript read() {
    List<RecordLine> lines = lines();
    boolean log = lines.stream().anyMatch(QtpLogReader::showsALog);
    int first = 0;
    if (!list) {
      boolean numbered = startsAtOne(lines);
      while (first < lines.size()
          && !(log && QtpLogReader.isProtocol(lines.get(first)))
          && lines.get(first).isHeading(numbered)) {
        first++;
      }
    }
    List<RecordLine> body = lines.subList(first, lines.size());
    Transcript moves = log ? new QtpLogReader(tags).read(body) : moveText(body);
    if (moves.entries().isEmpty()
        && !log
        && !tags.hasKnownTag()
        && text.codePoints().anyMatch(Character::isLetterOrDigit)) {
      throw notARecord();
    }
    lines.subList(0, first).forEach(this::takeHeading);
    return new Transcript(tags.toMap(), moves.entries(), moves.places(), moves.form());
  }

  private Transcript moveText(List<RecordLine> body) {
    try {
      return new MoveTextReader(tags).read(body);
    } catch (RecordFault fault) {
      Place place = fault.error.place();
      boolean atFirstWord = !list && place != null && place.number() == 1 && place.line() == null;
      boolean plainWord = place != null && place.typed().codePoints().noneMatch(Character::isDigit);
      throw atFirstWord && (format().isPresent() || (plainWord && !tags.hasKnownTag()))
          ? notARecord()
          : fault;
    }
  }

  private List<RecordLine> lines() {
    Set<Integer> tagged = new HashSet<>();
    String[] typed = withoutTagsAndComments(tagged).split("\n", -1);
    String[] whole = text.split("\n", -1);
    boolean counted = !list && text.strip().contains("\n");
    List<RecordLine> lines = new ArrayList<>();
    for (int i = 0; i < typed.length; i++) {
      String line = typed[i].strip();
      Matcher plain = PLAIN_TAG.matcher(line);
      if (plain.matches() && RecordTags.isTag(plain.group(1), plain.group(2))) {
        tags.add(plain.group(1), plain.group(2));
        tagged.add(i);
        line = "";
      }
      lines.add(
          new RecordLine(
              counted ? Integer.valueOf(i + 1) : null,
              line,
              TypedText.clean(line),
              tagged.contains(i),
              i > 0 && whole[i - 1].isBlank()));
    }
    return lines;
  }

  /**
   * Every line break stays, and each line that begins with a tag or follows one is added to the
   * set.
   */
  private String withoutTagsAndComments(Set<Integer> tagged) {
    StringBuilder rest = new StringBuilder();
    Matcher found = TAG_OR_COMMENT.matcher(text);
    int line = 0;
    int end = 0;
    boolean lineHasText = false;
    while (found.find()) {
      String before = text.substring(end, found.start());
      line += lineBreaks(before);
      int lastBreak = before.lastIndexOf('\n');
      lineHasText = (lineHasText && lastBreak < 0) || !before.substring(lastBreak + 1).isBlank();
      String name = found.group("name");
      if (name != null) {
        String escaped = found.group("escaped");
        tags.add(
            name,
            escaped == null ? found.group("plain") : escaped.replaceAll("\\\\([\"\\\\])", "$1"));
        tagged.add(lineHasText ? line + 1 : line);
      }
      int inside = lineBreaks(found.group());
      rest.append(before).append(' ').append("\n".repeat(inside));
      line += inside;
      end = found.end();
    }
    return rest.append(text, end, text.length()).toString();
  }

  private static int lineBreaks(String part) {
    return (int) part.chars().filter(character -> character == '\n').count();
  }

  private static boolean startsAtOne(List<RecordLine> lines) {
    return lines.stream()
        .filter(line -> !line.isHeading(true))
        .findFirst()
        .filter(line -> FIRST_NUMBER.matcher(line.clean()).lookingAt())
        .isPresent();
  }

  private void takeHeading(RecordLine line) {
    if (RecordTags.looksLikePosition(line.clean())) {
      throw MoveTextReader.strayPosition(line);
    }
    Matcher score = SCORE_AT_END.matcher(line.clean());
    if (score.find()) {
      tags.suggest("result", RecordTags.result(score.group(1)));
    }
    if (line.clean().codePoints().anyMatch(Character::isLetter)) {
      tags.suggest("heading", line.typed());
    }
  }

  private Optional<String> format() {
    String clean = TypedText.clean(text);
    if (BINARY.matcher(text).find()) {
      return Optional.of("a binary file, or text that is not in UTF-8");
    }
    if (JSON.matcher(clean).lookingAt()) {
      return Optional.of("JSON");
    }
    return MARKUP.matcher(clean).lookingAt() ? Optional.of("HTML or XML") : Optional.empty();
  }

  private RecordFault notARecord() {
    return new RecordFault(
        Kind.NOT_A_RECORD,
        "This is not a record of Quoridor moves: "
            + format()
                .map(format -> "it looks like " + format)
                .orElseGet(
                    () ->
                        "it begins with "
                            + TypedText.quote(text.strip().lines().findFirst().orElse("")))
            + ". A record looks like \"1. e2 e8 2. e3h d6v\".");
  }
}
