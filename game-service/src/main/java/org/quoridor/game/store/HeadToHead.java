package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.game.domain.Source;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/** Counts the games that two players have had against each other alone. */
@Singleton
public class HeadToHead {
  /** Two players who choose each other get this many rated games a day. */
  public static final int RATED_PER_DAY = 10;

  private static final String GAMES =
      """
      games where ((player_ids[1] = ? and player_ids[2] = ?) or (player_ids[1] = ? and player_ids[2] = ?))
        and cardinality(bot_levels) = 2 and not voided
      """;

  private final Sql sql;
  private final ServerClock clock;

  HeadToHead(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** A player's wins and losses against one opponent. */
  public record Score(long wins, long losses) {}

  public Score score(UUID player, UUID opponent, boolean withPrivate) {
    return sql.first(
            "select count(*) filter (where player_ids[winner + 1] = ?), count(*) filter (where"
                + " player_ids[winner + 1] = ?) from "
                + GAMES
                + "and (? or rated or kind = any(?))",
            row -> new Score(row.getLong(1), row.getLong(2)),
            player,
            opponent,
            player,
            opponent,
            opponent,
            player,
            withPrivate,
            Stream.of(Source.values())
                .filter(Source::listed)
                .map(Source::name)
                .toArray(String[]::new))
        .orElseThrow();
  }

  /** Whether the two may start another rated challenge or rematch. */
  public boolean mayPlayRated(UUID player, UUID opponent) {
    return sql.number(
            "select count(*) from "
                + GAMES
                + "and rated and kind in ('CHALLENGE', 'FRIEND') and status <> 'ABORTED' and"
                + " created_at > ?",
            player,
            opponent,
            opponent,
            player,
            clock.now().minus(Duration.ofDays(1)))
        < RATED_PER_DAY;
  }
}
