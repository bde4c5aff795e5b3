package org.quoridor.matchmaking.tournament.view;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;

/** Writes standings as a file for a spreadsheet. */
final class StandingsCsv {
  /** Without a byte order mark, Excel reads UTF-8 in the system's code page. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final Pattern SAFE_START = Pattern.compile("[\\p{L}_\\[]");

  private StandingsCsv() {}

  enum Delimiter {
    COMMA,
    SEMICOLON
  }

  private record Column(String name, Function<Standing, @Nullable Object> value) {}

  static String of(TournamentTerms terms, List<Standing> standings, Delimiter delimiter) {
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(delimiter == Delimiter.COMMA ? ',' : ';').get();
    List<Column> columns = columns(terms);
    StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
    try (CSVPrinter csv = format.print(text)) {
      csv.printRecord(columns.stream().map(Column::name).toList());
      for (Standing line : standings) {
        csv.printRecord(
            columns.stream().map(column -> cell(column.value().apply(line), delimiter)).toList());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static List<Column> columns(TournamentTerms terms) {
    List<Column> columns =
        new ArrayList<>(
            List.of(
                new Column("rank", Standing::rank),
                new Column("username", line -> asText(line.username())),
                new Column("score", Standing::score),
                new Column("tieBreak", Standing::tieBreak),
                new Column("games", Standing::games),
                new Column("wins", Standing::wins),
                new Column("rating", Standing::rating)));
    if (!terms.arena()) {
      columns.add(new Column("sonnebornBerger", Standing::sonnebornBerger));
    }
    if (terms.bots()) {
      columns.add(new Column("bot", Standing::bot));
    }
    return columns;
  }

  /** Spreadsheets that expect semicolons expect a decimal comma too, and read 2.5 as a date. */
  private static @Nullable Object cell(@Nullable Object value, Delimiter delimiter) {
    return delimiter == Delimiter.SEMICOLON && value instanceof BigDecimal number
        ? number.toPlainString().replace('.', ',')
        : value;
  }

  private static String asText(String name) {
    return SAFE_START.matcher(name).lookingAt() ? name : "'" + name;
  }
}
