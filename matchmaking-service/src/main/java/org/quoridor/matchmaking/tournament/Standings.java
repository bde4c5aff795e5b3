package org.quoridor.matchmaking.tournament;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quoridor.matchmaking.tournament.format.Score;

/** A tournament's standings at one of its versions. */
record Standings(int version, List<Row> rows, Map<UUID, Row> byPlayer) {
  /** One player's line. */
  record Row(int rank, UUID player, EntryStatus status, int rating, Score score) {}

  static Standings of(int version, List<Row> rows) {
    return new Standings(
        version, rows, rows.stream().collect(Collectors.toMap(Row::player, Function.identity())));
  }
}
