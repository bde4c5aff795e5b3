package org.quoridor.matchmaking.export;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Repository;

/** Reads all that this service has of one player. */
@Singleton
class ExportRepository extends Repository {
  record Organised(UUID id, String name, String description, String status, Instant startsAt) {}

  record Entry(
      UUID tournamentId,
      String name,
      String status,
      Instant joinedAt,
      int score,
      int games,
      int wins,
      @Nullable Integer rank) {}

  record Offer(UUID id, String mode, int size, boolean rated, String status, Instant createdAt) {}

  record Desertion(UUID gameId, Instant at) {}

  Map<String, List<?>> of(UUID player) {
    return new TreeMap<>(
        Map.of(
            "tournamentsOrganised",
                rows(
                    player,
                    Organised.class,
                    "select id, name, description, lower(status) as status, starts_at from"
                        + " tournaments where organiser_id = :player order by starts_at"),
            "tournamentsEntered",
                rows(
                    player,
                    Entry.class,
                    """
                    select tournament_id, name, lower(entry.status) as status, joined_at, score, games, wins, rank
                    from tournament_entries entry join tournaments on tournaments.id = tournament_id
                    where player_id = :player order by joined_at
                    """),
            "challenges",
                offers(player, "challenges where challenger_id = :player or invited_id = :player"),
            "searches", offers(player, "tickets where player_id = :player"),
            "gamesLeftUnplayed",
                rows(
                    player,
                    Desertion.class,
                    "select game_id, at from desertions where player_id = :player order by at")));
  }

  private List<Offer> offers(UUID player, String source) {
    return rows(
        player,
        Offer.class,
        "select id, mode, size, rated, lower(status) as status, created_at from "
            + source
            + " order by created_at");
  }

  private <T> List<T> rows(UUID player, Class<T> type, String query) {
    return sql.statement(query).bind("player", player).list(type);
  }
}
