package org.quoridor.matchmaking.tournament;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes standings as a file for a spreadsheet. */
final class StandingsCsv {
  /** Without a byte order mark, Excel reads UTF-8 in the system's code page. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private StandingsCsv() {}

  enum Delimiter {
    COMMA,
    SEMICOLON
  }

  static String of(TournamentTerms terms, List<Standing> standings, Delimiter delimiter) {
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(delimiter == Delimiter.COMMA ? ',' : ';').get();
    Stream<Object[]> lines =
        Stream.concat(
            Stream.<Object[]>of(
                new Object[] {
                  "rank",
                  "username",
                  "score",
                  "tieBreak",
                  "games",
                  "wins",
                  "rating",
                  "sonnebornBerger"
                }),
            standings.stream()
                .map(
                    it ->
                        new Object[] {
                          it.rank(),
                          asText(it.username()),
                          it.score(),
                          it.tieBreak(),
                          it.games(),
                          it.wins(),
                          it.rating(),
                          it.sonnebornBerger()
                        }));
    // An arena has no second tie-break.
    return lines
        .map(
            cells ->
                format.format(Arrays.copyOf(cells, cells.length - (terms.arena() ? 1 : 0)))
                    + format.getRecordSeparator())
        .collect(Collectors.joining("", BYTE_ORDER_MARK, ""));
  }

  private static String asText(String name) {
    return name.matches("[\\p{L}_\\[].*") ? name : "'" + name;
  }
}
