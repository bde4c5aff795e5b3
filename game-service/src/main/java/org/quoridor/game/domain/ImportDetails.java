package org.quoridor.game.domain;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Notation;
import org.quoridor.engine.TypedText;
import org.quoridor.platform.api.CommonError;

/**
 * What is known of an imported game beside its moves. It is all free text, and names no account.
 *
 * @param playedOn an ISO date if the record's date can mean only one day, and otherwise as written
 * @param names the players' names by seat, where the record has them
 */
public record ImportDetails(
    @Nullable String title, @Nullable String playedOn, Map<Integer, String> names) {
  public static final ImportDetails NONE = new ImportDetails(null, null, Map.of());

  private static final int MAX_TITLE = 100;
  private static final int MAX_NAME = 60;

  // Other years belong to other calendars, such as the Persian one.
  private static final String YEAR = "(?<year>(?:19|20)[0-9]{2})";
  private static final List<Pattern> DATES =
      List.of(
          Pattern.compile(YEAR + "[-./](?<month>[0-9]{1,2})[-./](?<day>[0-9]{1,2})(?:[t ].*)?"),
          Pattern.compile("(?<day>[0-9]{1,2})\\.(?<month>[0-9]{1,2})\\." + YEAR));

  /** Persian words and some emoji need the two joiners. */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\s\\u200c\\u200d]]");

  public ImportDetails {
    names = Map.copyOf(names);
  }

  /** The details in a record's tags. A title that the importer gives replaces the record's. */
  public static ImportDetails of(WrittenGame written, @Nullable String title) {
    Map<String, String> tags = written.record().tags();
    // White moves first in records that follow chess, and black in QTP.
    List<String> colours =
        written.notation() == Notation.QTP ? List.of("black", "white") : List.of("white", "black");
    Map<Integer, String> names = new HashMap<>();
    int players = written.start().setup().players();
    for (int seat = 0; seat < players; seat++) {
      String numbered = "player" + (seat + 1);
      String name = first(tags, MAX_NAME, numbered, players == 2 ? colours.get(seat) : numbered);
      if (name != null) {
        names.put(seat, name);
      }
    }
    String given = title == null ? "" : oneLine(title);
    if (given.codePointCount(0, given.length()) > MAX_TITLE) {
      throw CommonError.BAD_REQUEST
          .because("Field \"title\" must have at most " + MAX_TITLE + " characters.")
          .with("limit", MAX_TITLE);
    }
    String date = first(tags, MAX_NAME, "date");
    return new ImportDetails(
        given.isEmpty() ? first(tags, MAX_TITLE, "title", "event", "heading") : given,
        date == null ? null : isoDate(date).orElse(date),
        names);
  }

  /** The first of these tags that says something. Records write {@code ?} for what is unknown. */
  private static @Nullable String first(Map<String, String> tags, int length, String... names) {
    return Stream.of(names)
        .map(name -> oneLine(tags.getOrDefault(name, "")))
        .filter(text -> !text.matches("[-?./ ]*"))
        .map(
            text ->
                text.codePointCount(0, text.length()) <= length
                    ? text
                    : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…")
        .findFirst()
        .orElse(null);
  }

  private static String oneLine(String typed) {
    return INVISIBLE.matcher(typed).replaceAll("").replaceAll("[\\h\\v]+", " ").strip();
  }

  private static Optional<String> isoDate(String typed) {
    String clean = TypedText.clean(typed);
    try {
      return DATES.stream()
          .map(form -> form.matcher(clean))
          .filter(Matcher::matches)
          .findFirst()
          .map(
              date ->
                  LocalDate.of(
                          Integer.parseInt(date.group("year")),
                          Integer.parseInt(date.group("month")),
                          Integer.parseInt(date.group("day")))
                      .toString());
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }
}
