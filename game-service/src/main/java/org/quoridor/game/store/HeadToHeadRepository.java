package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.Source;
import org.quoridor.platform.db.Repository;

/** Counts the games that two players have had against each other alone. */
@Singleton
public class HeadToHeadRepository extends Repository {
  /** Two players who choose each other get this many rated games a day. */
  public static final int RATED_PER_DAY = 10;

  private static final String GAMES =
      """
      games where ((player_ids[1] = :player and player_ids[2] = :opponent)
        or (player_ids[1] = :opponent and player_ids[2] = :player))
        and cardinality(bot_levels) = 2 and not voided
      """;

  /** A player's wins and losses against one opponent. */
  public record Score(long wins, long losses) {}

  public Score score(UUID player, UUID opponent, boolean withPrivate) {
    return sql.statement(
            """
            select count(*) filter (where player_ids[winner + 1] = :player) as wins,
              count(*) filter (where player_ids[winner + 1] = :opponent) as losses
            from %s and (:withPrivate or rated or kind = any(:listed))
            """
                .formatted(GAMES))
        .bindAll(Map.of("player", player, "opponent", opponent, "withPrivate", withPrivate))
        .bind("listed", Stream.of(Source.values()).filter(Source::listed).toArray(Source[]::new))
        .one(Score.class);
  }

  /** Whether the two may start another rated challenge or rematch. */
  public boolean mayPlayRated(UUID player, UUID opponent) {
    return sql.statement(
                "select count(*) from "
                    + GAMES
                    + "and rated and kind in ('CHALLENGE', 'REMATCH') and status <> 'ABORTED' and"
                    + " created_at > :since")
            .bindAll(
                Map.of(
                    "player",
                    player,
                    "opponent",
                    opponent,
                    "since",
                    clock.now().minus(Duration.ofDays(1))))
            .one(Long.class)
        < RATED_PER_DAY;
  }
}
