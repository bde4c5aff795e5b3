package org.quoridor.engine;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.quoridor.engine.NotationError.Kind;

/** Collects a record's tags under their usual names, and refuses those that contradict others. */
final class RecordTags {
  /** A result as it is written after the moves, in clean text. */
  static final String SCORE = "1 ?[-:] ?0|0 ?[-:] ?1|1[/⁄]2 ?[-:] ?1[/⁄]2";

  private static final Map<String, String> ALIASES =
      Map.of("boardsize", "size", "startposition", "position");
  private static final Set<String> KNOWN =
      Set.of(
          ("game event title date mode variant size players walls notation position result winner"
                  + " reason white black player1 player2 player3 player4")
              .split(" "));
  private static final Set<String> NO_RESULT = Set.of("", "*", "?", "-");
  private static final Pattern SQUARE = Pattern.compile("[a-i][1-9]");
  private static final Pattern NAMES_A_POSITION = Pattern.compile(".*(?:fen|position|pos)");
  private static final Pattern MAY_NAME_A_POSITION =
      Pattern.compile("setup|start|board|layout|diagram|initial|state|pawn|wall");

  private final Map<String, String> values = new LinkedHashMap<>();

  /**
   * Whether a line such as {@code Size: 7} is a tag. {@code White: e2} and {@code Players: Ann, Bo}
   * are not.
   */
  static boolean isTag(String name, String value) {
    String key = key(name);
    if (key.equals("players")) {
      return value.matches("\\p{Nd}+");
    }
    return key.equals("position")
        || holdsPosition(key, value)
        || (KNOWN.contains(key) && MoveNotation.parse(value) instanceof Checked.Invalid);
  }

  static boolean looksLikePosition(String text) {
    return text.chars().filter(character -> character == '/').count() >= 3
        && !text.contains("://")
        && SQUARE.matcher(TypedText.clean(text)).find();
  }

  /** The name of a tag that seems to hold a start position, but is not read as one. */
  static Optional<String> unknownPosition(Map<String, String> tags) {
    return tags.keySet().stream()
        .filter(key -> !key.equals("position") && holdsPosition(key, tags.getOrDefault(key, "")))
        .sorted()
        .findFirst();
  }

  private static boolean holdsPosition(String key, String value) {
    return looksLikePosition(value)
        || (NAMES_A_POSITION.matcher(key).matches() && value.strip().length() > 1)
        || (MAY_NAME_A_POSITION.matcher(key).find()
            && SQUARE.matcher(TypedText.clean(value)).find());
  }

  private static String key(String name) {
    String key = name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
    return ALIASES.getOrDefault(key, key);
  }

  void add(String name, String typed) {
    String key = key(name);
    String value = key.equals("result") ? result(typed) : typed.strip();
    String earlier = values.putIfAbsent(key, value);
    if (earlier != null && !earlier.equals(value) && KNOWN.contains(key)) {
      throw RecordFault.severalGames("the tag " + TypedText.quote(name) + " has two values");
    }
  }

  /** Sets a tag, unless the record has it. */
  void suggest(String key, String value) {
    values.putIfAbsent(key, value);
  }

  /** Takes the result that follows the moves. A score outranks anything else. */
  void endWith(String typed) {
    String last = result(typed);
    String earlier = values.getOrDefault("result", "");
    if (earlier.matches(SCORE) && last.matches(SCORE) && !earlier.equals(last)) {
      throw new RecordFault(
          Kind.UNCLEAR_RESULT, "The record has two results: " + earlier + " and " + last + ".");
    }
    if (last.matches(SCORE) || NO_RESULT.contains(earlier)) {
      values.put("result", last);
    }
  }

  boolean hasScore() {
    return values.getOrDefault("result", "").matches(SCORE);
  }

  boolean hasKnownTag() {
    return values.keySet().stream().anyMatch(KNOWN::contains)
        || unknownPosition(values).isPresent();
  }

  Map<String, String> toMap() {
    return values;
  }

  static String result(String typed) {
    String clean = TypedText.clean(typed);
    if (clean.matches(SCORE)) {
      return clean.replace(" ", "").replace(':', '-').replace('⁄', '/');
    }
    return NO_RESULT.contains(clean) ? "*" : typed.strip();
  }
}
