package org.quoridor.workbench.ratings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.DuplicateHeaderMode;
import org.quoridor.cli.OperatorError;

/** Reads a CSV of results, whose first row names the columns. */
final class ResultsFile {
  private static final List<String> COLUMNS = List.of("date", "first", "second", "score");
  private static final Map<String, Boolean> FLAGS =
      Map.of("true", true, "1", true, "false", false, "0", false, "", false);
  private static final Map<String, Double> SCORES =
      Map.of("1", 1.0, "0.5", 0.5, ".5", 0.5, "1\u20442", 0.5, "0", 0.0);

  /** Only forms that cannot be read in two ways. A date without a time is midnight in UTC. */
  private static final DateTimeFormatter DATE =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern("[uuuu-M-d][uuuu/M/d][d.M.uuuu][['T'][' ']")
          .optionalStart()
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .optionalEnd()
          .appendPattern("[XXX]]")
          .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
          .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private ResultsFile() {}

  /** The results, oldest first. */
  static List<Result> read(Path file) {
    try {
      // One spelling for text that differs only in case, invisible characters or Unicode form.
      String text =
          Normalizer.normalize(Files.readString(file), Normalizer.Form.NFKC)
              .replaceAll("\\p{Cf}", "")
              .toLowerCase(Locale.ROOT);
      CSVParser parser = CSVParser.parse(text, format(text));
      if (!parser.getHeaderNames().containsAll(COLUMNS)) {
        throw new OperatorError(
            file + " must begin with a row that names the columns " + COLUMNS + ".");
      }
      List<Result> results = new ArrayList<>();
      for (CSVRecord row : parser) {
        if (!row.stream().allMatch(String::isEmpty)) {
          results.add(result(row, file + ", line " + parser.getCurrentLineNumber()));
        }
      }
      return results.stream().sorted(Comparator.comparing(Result::at)).toList();
    } catch (CharacterCodingException e) {
      throw new OperatorError(file + " is not in UTF-8: save it as \"CSV UTF-8\".", e);
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      throw new OperatorError("Cannot read " + file + " as CSV: " + e.getMessage(), e);
    }
  }

  /** The delimiter is the first comma, semicolon or tab. */
  private static CSVFormat format(String text) {
    int delimiter = text.chars().filter(it -> ",;\t".indexOf(it) >= 0).findFirst().orElse(',');
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter((char) delimiter)
        .setHeader()
        .setAllowMissingColumnNames(true)
        .setDuplicateHeaderMode(DuplicateHeaderMode.ALLOW_EMPTY)
        .setIgnoreSurroundingSpaces(true)
        .setTrim(true)
        .get();
  }

  private static Result result(CSVRecord row, String place) {
    List<String> header = row.getParser().getHeaderNames();
    if (row.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new OperatorError(
          "%s has %d cells for the columns %s. Put a cell that holds the delimiter in quotation marks."
              .formatted(place, row.size(), header));
    }
    Function<String, String> cell =
        name -> row.isSet(name) ? row.get(name).replaceAll("\\s+", " ") : "";
    for (String name : COLUMNS) {
      if (cell.apply(name).isEmpty()) {
        throw new OperatorError("%s has nothing for \"%s\".".formatted(place, name));
      }
    }
    if (cell.apply("first").equals(cell.apply("second"))) {
      throw new OperatorError(place + " has the same player on both sides.");
    }
    Double score =
        SCORES.get(cell.apply("score").replace(',', '.').replaceFirst("\\.0+$|(?<=\\.5)0+$", ""));
    if (score == null) {
      throw new OperatorError(place + ": the score must be 1, 0.5 or 0.");
    }
    Boolean neutral = FLAGS.get(cell.apply("neutral"));
    if (neutral == null) {
      throw new OperatorError(place + ": \"neutral\" must be true or false.");
    }
    try {
      return new Result(
          DATE.parse(cell.apply("date"), Instant::from),
          cell.apply("first"),
          cell.apply("second"),
          score,
          neutral);
    } catch (DateTimeParseException e) {
      throw new OperatorError(
          "%s: \"%s\" is no date, or could be read in two ways. Write it as 2010-01-31."
              .formatted(place, cell.apply("date")),
          e);
    }
  }
}
