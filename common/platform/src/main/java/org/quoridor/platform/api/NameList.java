package org.quoridor.platform.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names as people type them, or copy them from a document or a spreadsheet. */
public record NameList(List<Line> lines) {
  public static final int MAX_NAMES = 100;

  private static final Pattern NUMBER_OR_BULLET =
      Pattern.compile("^(\\p{Nd}{1,3} ?([.)] ?|[-–] |[,;] ?| (?=\\p{L}))|[-–—*] |[•·] ?)");
  private static final Pattern OUTER_PUNCTUATION =
      Pattern.compile("^[ \"'«»“”„,;،؛]+|[ \"'«»“”„,;،؛.]+$");

  /** A name, with {@code _} for its spaces, and where in the list it stood, from 1. */
  public record Line(int number, String name) {}

  /**
   * Takes a name on each line, and skips empty lines. A list of one line is split at its commas and
   * tabs.
   */
  public static NameList parse(List<String> pasted) {
    String text = String.join("\n", pasted);
    String[] parts = text.split(text.strip().lines().count() > 1 ? "\\R" : "[,;،؛\\t]", -1);
    List<Line> lines =
        IntStream.range(0, parts.length)
            .mapToObj(index -> new Line(index + 1, clean(parts[index])))
            .filter(line -> !line.name().isEmpty())
            .toList();
    if (lines.isEmpty() || lines.size() > MAX_NAMES) {
      throw CommonError.BAD_REQUEST
          .because(
              "Field \"usernames\" must hold 1 to %d names; it has %d."
                  .formatted(MAX_NAMES, lines.size()))
          .with("rule", "names")
          .with("limit", MAX_NAMES);
    }
    return new NameList(lines);
  }

  private static String clean(String line) {
    String name = NUMBER_OR_BULLET.matcher(PlainText.line(line)).replaceFirst("");
    return OUTER_PUNCTUATION.matcher(name).replaceAll("").replace(' ', '_');
  }

  /** Applies the step to every line. If it refuses any, one error names them all. */
  public <T> List<T> mapAll(Function<Line, T> step) {
    List<T> results = new ArrayList<>();
    Map<Line, ApiException> refusals = new LinkedHashMap<>();
    for (Line line : lines) {
      try {
        results.add(step.apply(line));
      } catch (ApiException refusal) {
        refusals.put(line, refusal);
      }
    }
    if (refusals.isEmpty()) {
      return results;
    }
    Map.Entry<Line, ApiException> first = refusals.entrySet().iterator().next();
    throw first
        .getValue()
        .code()
        .because(
            refusals.entrySet().stream()
                .map(
                    it ->
                        "Line %d, \"%s\": %s"
                            .formatted(
                                it.getKey().number(), it.getKey().name(), it.getValue().detail()))
                .collect(Collectors.joining(" ")))
        .with("line", first.getKey().number())
        .with(
            "lines",
            refusals.entrySet().stream()
                .map(
                    it ->
                        it.getValue()
                            .body()
                            .put("line", it.getKey().number())
                            .put("name", it.getKey().name()))
                .toList());
  }
}
