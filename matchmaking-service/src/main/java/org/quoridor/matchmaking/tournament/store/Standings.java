package org.quoridor.matchmaking.tournament.store;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.mapper.Nested;
import org.quoridor.matchmaking.tournament.format.Score;

/** A tournament's standings at one of its versions. */
public record Standings(int version, List<Row> rows, Map<UUID, Row> byPlayer) {
  /** One player's line. */
  public record Row(int rank, UUID player, EntryStatus status, int rating, @Nested Score score) {}

  public static Standings of(int version, List<Row> rows) {
    return new Standings(
        version, rows, rows.stream().collect(Collectors.toMap(Row::player, Function.identity())));
  }
}
