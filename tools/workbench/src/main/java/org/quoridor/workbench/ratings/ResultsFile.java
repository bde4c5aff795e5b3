package org.quoridor.workbench.ratings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.quoridor.cli.OperatorError;

/** Reads a CSV of results, as a person or a spreadsheet saves it. */
final class ResultsFile {
  private static final List<String> COLUMNS = List.of("date", "first", "second", "score");
  private static final String DELIMITERS = ",;\t|";
  private static final Map<String, Boolean> FLAGS =
      Map.of(
          "true", true, "1", true, "yes", true, "false", false, "0", false, "no", false, "", false);

  private final Path file;
  private final List<Row> rows;

  /** The names of the columns. */
  private final List<String> header;

  private ResultsFile(Path file, List<String> header, List<Row> rows) {
    this.file = file;
    this.header = header;
    this.rows = rows;
  }

  /** A line that is not empty, with its cells in lower case and without empty ones at the end. */
  private record Row(long line, List<String> cells) {}

  /** The results, oldest first. */
  static List<Result> read(Path file) {
    String text;
    try {
      text = Files.readString(file).replace("\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new OperatorError(file + " is not in UTF-8: save it as \"CSV UTF-8\".", e);
    } catch (IOException e) {
      throw new OperatorError("Cannot read " + file + ".", e);
    }
    // The delimiter is the one that splits the most lines into enough cells.
    char delimiter =
        (char)
            DELIMITERS
                .chars()
                .boxed()
                .max(
                    Comparator.comparingLong(
                        it ->
                            text.lines()
                                .filter(
                                    line ->
                                        line.chars().filter(it::equals).count()
                                            >= COLUMNS.size() - 1)
                                .count()))
                .orElseThrow()
                .intValue();
    List<Row> rows = split(file, text, delimiter);
    Optional<Row> named = rows.stream().filter(row -> row.cells().containsAll(COLUMNS)).findFirst();
    if (named.isPresent()) {
      List<String> header = named.get().cells();
      return new ResultsFile(
              file,
              header,
              rows.stream()
                  .filter(row -> row.line() > named.get().line() && !row.cells().equals(header))
                  .toList())
          .results();
    }
    boolean otherNames = !rows.isEmpty() && rows.get(0).cells().get(0).startsWith("date");
    return new ResultsFile(file, COLUMNS, rows.subList(otherNames ? 1 : 0, rows.size())).results();
  }

  private static List<Row> split(Path file, String text, char delimiter) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreSurroundingSpaces(true)
            .setCommentMarker('#')
            .get();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<String> cells = new ArrayList<>(record.stream().map(ResultsFile::plain).toList());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
          cells.remove(cells.size() - 1);
        }
        if (!cells.isEmpty()) {
          rows.add(new Row(parser.getCurrentLineNumber(), cells));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new OperatorError(file + " is not valid CSV: " + e.getMessage(), e);
    }
    return rows;
  }

  /**
   * One spelling for text that differs only in case, spacing, invisible characters or Unicode form.
   */
  private static String plain(String cell) {
    return Normalizer.normalize(cell, Normalizer.Form.NFKC)
        .replaceAll("\\p{Cf}", "")
        .replaceAll("\\s+", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  private List<Result> results() {
    if (COLUMNS.stream().anyMatch(name -> Collections.frequency(header, name) > 1)) {
      throw new OperatorError(
          file + " has two columns of one name: keep one each of " + COLUMNS + ".");
    }
    DateParser dates = new DateParser(rows.stream().map(row -> cell(row, "date")).toList());
    return rows.stream()
        .map(row -> result(row, dates))
        .sorted(Comparator.comparing(Result::at))
        .toList();
  }

  private Result result(Row row, DateParser dates) {
    String place = file + ", line " + row.line();
    if (row.cells().size() > header.size()) {
      throw new OperatorError(
          "%s has %d cells for the columns %s. Put a name or a score that holds the delimiter in quotation marks."
              .formatted(place, row.cells().size(), header));
    }
    for (String name : COLUMNS) {
      if (cell(row, name).isEmpty()) {
        throw new OperatorError(
            "%s has nothing for \"%s\". The columns are %s.".formatted(place, name, COLUMNS));
      }
    }
    if (cell(row, "first").equals(cell(row, "second"))) {
      throw new OperatorError(place + " has the same player on both sides.");
    }
    Boolean neutral = FLAGS.get(cell(row, "neutral"));
    if (neutral == null) {
      throw new OperatorError(place + ": \"neutral\" must be true or false.");
    }
    return new Result(
        dates.parse(cell(row, "date"), place),
        cell(row, "first"),
        cell(row, "second"),
        score(cell(row, "score"), place),
        neutral);
  }

  private String cell(Row row, String column) {
    int index = header.indexOf(column);
    return index < 0 || index >= row.cells().size() ? "" : row.cells().get(index);
  }

  private static double score(String cell, String place) {
    String text = cell.replace(',', '.').replace("1\u20442", "0.5").replace("1/2", "0.5");
    if (!text.matches("(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?")
        || !List.of(0.0, 0.5, 1.0).contains(Double.valueOf(text))) {
      throw new OperatorError("%s: the score \"%s\" must be 1, 0.5 or 0.".formatted(place, cell));
    }
    return Double.parseDouble(text);
  }
}
