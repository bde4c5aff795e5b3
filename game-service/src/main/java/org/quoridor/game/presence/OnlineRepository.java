package org.quoridor.game.presence;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Ladder;
import org.quoridor.game.presence.PresenceResource.PresenceCount;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.presence.Presence;
import org.quoridor.platform.presence.Visit;

/** Joins those who have a stream open with what is stored of their games and ratings. */
@Singleton
class OnlineRepository extends Repository {
  /**
   * A daily or untimed game may rest for days, so it counts only while the player is connected to
   * it.
   */
  private static final String PLAYING =
      """
      select distinct player_id from (
        select player_id from participants seat join games on id = game_id
        where active and not seat.daily and status = 'PLAYING' and initial_seconds is not null
        union all
        select player_id from unnest(:places::uuid[], :visitors::uuid[]) as visit (game_id, player_id)
        join participants using (game_id, player_id) join games on id = game_id where active and status = 'PLAYING') playing
      """;

  private final Presence presence;

  OnlineRepository(Presence presence) {
    this.presence = presence;
  }

  Set<UUID> playingAmong(Collection<UUID> players) {
    return Set.copyOf(
        playing(" where player_id = any(:ids)", presence.visitsOf(players))
            .bindIds(players)
            .list(UUID.class));
  }

  PresenceCount count() {
    List<Visit> visits = presence.visits();
    List<UUID> playing = playing("", visits).list(UUID.class);
    return new PresenceCount(
        Stream.concat(visits.stream().map(Visit::player), playing.stream()).distinct().count(),
        playing.size());
  }

  private NamedStatement playing(String condition, List<Visit> visits) {
    List<Visit> atGames =
        visits.stream().filter(visit -> !visit.place().equals(Visit.OWN_STREAM)).toList();
    return sql.statement(PLAYING + condition)
        .bind("places", atGames.stream().map(Visit::place).toArray(UUID[]::new))
        .bind("visitors", atGames.stream().map(Visit::player).toArray(UUID[]::new));
  }

  /** The highest rated of the registered players who have a stream open, and do not hide it. */
  List<UUID> strongestOnline(Ladder ladder, int limit) {
    return sql.statement(
            """
            select id from %s join known_players using (id) left join known_ratings on player_id = id and category = 'LIVE'
            where not guest and bot = :bots and status = 'ACTIVE'
              and not exists (select from preferences where player_id = id and settings @> '{"hidePresence": true}')
            order by rating desc nulls last, id limit :limit
            """
                .formatted(WANTED_IDS))
        .bindIds(presence.visits().stream().map(Visit::player).collect(Collectors.toSet()))
        .bindAll(Map.of("bots", ladder == Ladder.BOTS, "limit", limit))
        .list(UUID.class);
  }
}
