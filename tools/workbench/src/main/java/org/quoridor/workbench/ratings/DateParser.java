package org.quoridor.workbench.ratings;

import java.text.ParsePosition;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;

/**
 * Reads the dates of one file. Whether 01/02/2010 has the day first is decided by the file's other
 * dates.
 */
final class DateParser {
  private static final Pattern SLASHED = Pattern.compile("(\\d{1,2})[/-](\\d{1,2})[/-]\\d{4}.*");
  private static final List<String> UNAMBIGUOUS =
      List.of(
          "uuuu-M-d",
          "uuuu/M/d",
          "uuuu.M.d",
          "uuuuMMdd",
          "d.M.uuuu",
          "d MMM uuuu",
          "d MMMM uuuu",
          "d-MMM-uuuu",
          "MMM d, uuuu",
          "MMMM d, uuuu");
  private static final String TIME = "[['T'][' ']H:mm[:ss]";

  private final List<DateTimeFormatter> formats;
  private final boolean ambiguous;

  DateParser(List<String> dates) {
    List<Matcher> slashed = dates.stream().map(SLASHED::matcher).filter(Matcher::matches).toList();
    boolean dayFirst = slashed.stream().anyMatch(date -> Integer.parseInt(date.group(1)) > 12);
    ambiguous =
        !dayFirst && slashed.stream().noneMatch(date -> Integer.parseInt(date.group(2)) > 12);
    formats =
        Stream.concat(
                UNAMBIGUOUS.stream(),
                dayFirst ? Stream.of("d/M/uuuu", "d-M-uuuu") : Stream.of("M/d/uuuu", "M-d-uuuu"))
            .map(DateParser::format)
            .toList();
  }

  private static DateTimeFormatter format(String date) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .appendPattern(date + TIME)
        .optionalStart()
        .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
        .optionalEnd()
        .appendPattern("[XXX]]")
        .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
        .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
        .toFormatter(Locale.ENGLISH)
        .withResolverStyle(ResolverStyle.STRICT);
  }

  /** A date without a time is midnight in UTC. */
  Instant parse(String text, String place) {
    if (ambiguous && SLASHED.matcher(text).matches()) {
      throw new OperatorError(
          "%s: no date shows whether \"%s\" has the day or the month first. Write dates as 2010-01-31."
              .formatted(place, text));
    }
    for (DateTimeFormatter format : formats) {
      ParsePosition end = new ParsePosition(0);
      if (format.toFormat(Instant::from).parseObject(text, end) instanceof Instant at
          && end.getIndex() == text.length()) {
        return at;
      }
    }
    throw new OperatorError(
        "%s: \"%s\" is no date, or has another order than the file's others. Write it as 2010-01-31."
            .formatted(place, text));
  }
}
