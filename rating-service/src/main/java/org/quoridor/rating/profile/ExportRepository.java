package org.quoridor.rating.profile;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Repository;

/** Reads the parts of a player's own data that no page of the API lists whole. */
@Singleton
class ExportRepository extends Repository {
  record RatingChange(
      UUID gameId, String category, Instant at, boolean refund, long before, long after) {}

  record OwnReport(
      String username, String reason, @Nullable UUID gameId, String text, Instant at) {}

  record ApiToken(String name, Instant createdAt, @Nullable Instant lastUsedAt) {}

  record Subscription(String channel, Instant createdAt) {}

  record Notice(String type, Instant at, boolean read) {}

  Map<String, List<?>> of(UUID player) {
    return new TreeMap<>(
        Map.of(
            "ratingHistory",
                rows(
                    player,
                    RatingChange.class,
                    """
                    select game_id, lower(category) as category, at, refund,
                      round(case when winner_id = :player then winner_before else loser_before end) as before,
                      round(case when winner_id = :player then winner_after else loser_after end) as after
                    from ledger where winner_id = :player or loser_id = :player order by id
                    """),
            "reportsMade",
                rows(
                    player,
                    OwnReport.class,
                    "select username, lower(reason) as reason, game_id, text, at from reports join"
                        + " accounts on accounts.id = player_id where reporter_id = :player order"
                        + " by at"),
            "apiTokens",
                rows(
                    player,
                    ApiToken.class,
                    "select name, created_at, last_used_at from api_tokens where account_id ="
                        + " :player order by created_at"),
            "subscriptions",
                rows(
                    player,
                    Subscription.class,
                    "select channel, created_at from subscriptions where player_id = :player order"
                        + " by created_at"),
            "notifications",
                rows(
                    player,
                    Notice.class,
                    "select lower(type) as type, at, read from notifications where player_id ="
                        + " :player order by at")));
  }

  private <T> List<T> rows(UUID player, Class<T> type, String query) {
    return sql.statement(query).bind("player", player).list(type);
  }
}
