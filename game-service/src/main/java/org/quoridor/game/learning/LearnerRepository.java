package org.quoridor.game.learning;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.platform.db.Repository;

/** Finds what a player's own games show of their progress. */
@Singleton
class LearnerRepository extends Repository {
  private static final String[] USUAL_STARTS =
      Setup.ALL.stream()
          .filter(setup -> setup.players() == 2)
          .map(setup -> Position.start(setup).toString())
          .toArray(String[]::new);

  /** The newest games with a finished review in which the player had exactly one seat. */
  List<UUID> reviewedGamesOf(UUID player, int limit) {
    String seats =
        IntStream.rangeClosed(1, 4)
            .mapToObj(
                seat ->
                    """
                    (select created_at, id from games
                     where player_ids[%d] = :player and cardinality(array_positions(player_ids, :player)) = 1
                       and (select ready from reviews where game_id = id)
                     order by created_at desc limit :limit)
                    """
                        .formatted(seat))
            .collect(Collectors.joining(" union all "));
    return sql.statement(
            "select id from (" + seats + ") found order by created_at desc limit :limit")
        .bindAll(Map.of("player", player, "limit", limit))
        .list(UUID.class);
  }

  /** In games of two from the usual start. */
  List<Integer> levelsBeatenBy(UUID player) {
    return sql.statement(
            """
            select distinct level from (
              select bot_levels[2] as level, bot_levels, start_position, voided from games
              where player_ids[1] = :player and not rated and winner = 0
              union all
              select bot_levels[1], bot_levels, start_position, voided from games
              where player_ids[2] = :player and not rated and winner = 1) won
            where level > 0 and cardinality(bot_levels) = 2 and start_position = any(:starts) and not voided
            order by level
            """)
        .bind("player", player)
        .bind("starts", USUAL_STARTS)
        .list(Integer.class);
  }
}
