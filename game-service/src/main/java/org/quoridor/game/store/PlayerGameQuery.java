package org.quoridor.game.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Source;
import org.quoridor.platform.api.WireFormat;

/**
 * Builds the query for the games of named players: a union of short scans, one for each index that
 * can hold such games. Those indexes decide single values of set-up, status and {@code rated}; the
 * other filters read the player's games.
 */
final class PlayerGameQuery {
  private static final int MAX_SEATS = 4;
  static final String IN_PERIOD =
      "(created_at, id) < (:afterTime, :afterId) and created_at >= :since and created_at < :until";

  private final List<String> branches = new ArrayList<>();
  private final Map<String, Object> values = new HashMap<>();
  private final GameFilter filter;
  private final String order;

  PlayerGameQuery(GameFilter filter, String order) {
    this.filter = filter;
    this.order = order;
    for (UUID player : filter.players()) {
      if (filter.opponents().isEmpty()) {
        addSeats(player, player, "");
      }
      filter.opponents().stream()
          .filter(other -> !other.equals(player))
          .forEach(
              opponent -> {
                add(player, opponent, "player_ids[1] = :player and player_ids[2] = :opponent");
                add(player, opponent, "player_ids[1] = :opponent and player_ids[2] = :player");
                addSeats(
                    player,
                    opponent,
                    " and cardinality(bot_levels) > 2 and :opponent = any(player_ids)");
              });
    }
  }

  /** Empty if no game can match. */
  Optional<String> text() {
    return branches.isEmpty()
        ? Optional.empty()
        : Optional.of("select id from (" + String.join(" union ", branches) + ") found" + order);
  }

  Map<String, Object> values() {
    return values;
  }

  private void addSeats(UUID player, UUID opponent, String condition) {
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
      add(player, opponent, "player_ids[" + seat + "] = :player" + condition);
    }
  }

  /** Adds a scan. The condition may use the parameters {@code :player} and {@code :opponent}. */
  private void add(UUID player, UUID opponent, String condition) {
    boolean withPrivate =
        filter.everything() || player.equals(filter.viewer()) || opponent.equals(filter.viewer());
    // An index cannot decide an "or", so each way of being public gets its own scan.
    for (String visible : withPrivate ? List.of("") : publicConditions()) {
      String where =
          IN_PERIOD
              + " and "
              + (condition + resultCondition())
                  .replace(":player", parameter(player))
                  .replace(":opponent", parameter(opponent))
              + visible
              + oneOf("mode", filter.modes().stream().map(WireFormat::of).toList())
              + oneOf("size", filter.sizes())
              + oneOf("cardinality(bot_levels)", filter.seats())
              + oneOf("rated", filter.rated())
              + oneOf("status", filter.statuses())
              + oneOf("player_ids[winner + 1]", filter.winners())
              + (filter.winners().isEmpty() && filter.results().isEmpty() ? "" : " and not voided");
      branches.add("(select created_at, id from games where " + where + order + ")");
    }
  }

  private static List<String> publicConditions() {
    return Stream.concat(
            Stream.of(Source.values())
                .filter(Source::listed)
                .map(source -> " and kind = '" + source + "'"),
            Stream.of(" and rated = true"))
        .toList();
  }

  private String resultCondition() {
    if (filter.results().isEmpty()) {
      return "";
    }
    return " and winner is not null and "
        + filter.results().stream()
            .map(
                result ->
                    "player_ids[winner + 1] is "
                        + (result == GameFilter.Result.WIN ? "not " : "")
                        + "distinct from :player")
            .collect(Collectors.joining(" or ", "(", ")"));
  }

  private String parameter(Object value) {
    String name = "value" + values.size();
    values.put(name, value);
    return ":" + name;
  }

  private String oneOf(String column, Collection<?> wanted) {
    return wanted.isEmpty()
        ? ""
        : wanted.stream()
            .map(this::parameter)
            .collect(Collectors.joining(", ", " and " + column + " in (", ")"));
  }
}
