package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.quoridor.contracts.Ladder;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.platform.db.Repository;

/** Who is online, which means connected to their own stream or to a game, and who is playing. */
@Singleton
public class OnlineRepository extends Repository {
  private static final String ONLINE =
      """
      select player_id from online join replicas on id = replica_id where left_at is null and seen_at > :cutoff
      """;

  private static final String AT_A_GAME =
      """
      exists (select from presence join replicas on replicas.id = replica_id
              where (game_id, player_id) = (seat.game_id, seat.player_id) and left_at is null and seen_at > :cutoff)
      """;

  /** An untimed game may rest for days, so it counts only while the player is connected to it. */
  private static final String PLAYING =
      """
      select player_id, %s as connected from participants seat join games on id = game_id
      where active and status = 'PLAYING' and (initial_seconds is not null or %1$s)
      """
          .formatted(AT_A_GAME);

  private static final String STATES =
      """
      select player_id as player, bool_or(connected) as online, bool_or(playing) as playing from (
        select player_id, true as connected, false as playing from (%s) streams
        union all select player_id, connected, true from (%s) seats) seen
      """
          .formatted(ONLINE, PLAYING);

  private final PresenceRepository presence;
  private final PlayClock playClock;

  OnlineRepository(PresenceRepository presence, PlayClock playClock) {
    this.presence = presence;
    this.playClock = playClock;
  }

  /** A player who is online, playing, or both. */
  public record State(UUID player, boolean online, boolean playing) {}

  /** How many players are online or playing, and how many of them are playing. */
  public record PresenceCount(long online, long playing) {}

  /** Records who has opened their first stream at this replica, and who has closed their last. */
  public void set(Collection<UUID> arrived, Collection<UUID> left) {
    sql.statement(
            """
            with gone as (update online set left_at = :now where replica_id = :replica and player_id = any(:left))
            insert into online select unnest(:ids::uuid[]), :replica
            on conflict (player_id, replica_id) do update set left_at = null
            """)
        .bind("now", playClock.estimate().instant())
        .bind("replica", presence.replica())
        .bind("left", left.toArray(UUID[]::new))
        .bindIds(arrived)
        .run();
  }

  /** Omits the players who are neither online nor playing. */
  public List<State> statesOf(Collection<UUID> players) {
    return sql.statement(STATES + "where player_id = any(:ids) group by player_id")
        .bind("cutoff", presence.leaseCutoff())
        .bindIds(players)
        .list(State.class);
  }

  public PresenceCount count() {
    return sql.statement(
            "select count(*) as online, count(*) filter (where playing) as playing from ("
                + STATES
                + "group by player_id) players")
        .bind("cutoff", presence.leaseCutoff())
        .one(PresenceCount.class);
  }

  /** The highest rated of the registered players who have a stream open, and do not hide it. */
  public List<UUID> strongestOnline(Ladder ladder, int limit) {
    return sql.statement(
            """
            select id from known_players left join known_ratings on player_id = id
            where id in (%s) and not guest and bot = :bots and status = 'ACTIVE'
              and not exists (select from preferences where player_id = id and settings @> '{"hidePresence": true}')
            order by rating desc nulls last, id limit :limit
            """
                .formatted(ONLINE))
        .bindAll(
            Map.of("cutoff", presence.leaseCutoff(), "bots", ladder == Ladder.BOTS, "limit", limit))
        .list(UUID.class);
  }
}
