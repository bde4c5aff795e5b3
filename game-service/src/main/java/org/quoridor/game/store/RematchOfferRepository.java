package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.platform.db.Repository;

/** Finds the games in which a rematch is on offer. */
@Singleton
public class RematchOfferRepository extends Repository {
  private static final String LIVE = " and initial_seconds is not null and not daily";

  public List<UUID> gamesOf(Collection<UUID> players) {
    return gamesOf(players, "");
  }

  public List<UUID> liveGamesOf(Collection<UUID> players) {
    return gamesOf(players, LIVE);
  }

  private List<UUID> gamesOf(Collection<UUID> players, String condition) {
    return sql.statement(
            "select id from games where rematch_offered_at is not null and player_ids && (select"
                + " :ids::uuid[])"
                + condition
                + " order by id")
        .bindIds(players)
        .list(UUID.class);
  }

  public List<UUID> gamesOfferedBy(Instant time) {
    return sql.statement(
            "select id from games where rematch_offered_at <= :time order by rematch_offered_at"
                + " limit 1000")
        .bind("time", time)
        .list(UUID.class);
  }

  /** The versions of the live games whose offer was made by this time. */
  public Map<UUID, Integer> liveGamesOfferedBy(Instant time) {
    return sql
        .statement("select id, version from games where rematch_offered_at <= :time" + LIVE)
        .bind("time", time)
        .list(GameRepository.Version.class)
        .stream()
        .collect(Collectors.toMap(GameRepository.Version::id, GameRepository.Version::version));
  }
}
