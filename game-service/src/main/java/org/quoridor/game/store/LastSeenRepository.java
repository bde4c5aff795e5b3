package org.quoridor.game.store;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import io.quarkus.security.spi.runtime.AuthenticationSuccessEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.LastSeen;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.db.Repository;

/**
 * When players last had a stream open, on any replica, and when they last made a request to this
 * service.
 */
@Singleton
public class LastSeenRepository extends Repository {
  private static final String READ =
      """
      select wanted.id as player, streams.*, (select at from last_requests where player_id = wanted.id) as request_at
      from %s, lateral (
        select bool_or(left_at is null and (replica_id = :replica or seen_at > :cutoff)) as open, max(coalesce(left_at, seen_at)) as closed_at
        from (select replica_id, left_at from online where player_id = wanted.id
              union all select replica_id, left_at from presence where player_id = wanted.id) own
        join replicas on replicas.id = replica_id) streams
      where closed_at is not null
      """
          .formatted(WANTED_IDS);

  private final Map<UUID, PlayTime> unsavedRequests = new ConcurrentHashMap<>();
  private final PresenceRepository presence;
  private final PlayClock playClock;

  LastSeenRepository(PresenceRepository presence, PlayClock playClock) {
    this.presence = presence;
    this.playClock = playClock;
  }

  private record Row(UUID player, boolean open, Instant closedAt, Optional<Instant> requestAt) {}

  private record Request(UUID playerId, Instant at) {}

  void on(@Observes AuthenticationSuccessEvent event) {
    if (event.getSecurityIdentity().getPrincipal() instanceof JsonWebToken token) {
      unsavedRequests.put(UUID.fromString(token.getSubject()), playClock.estimate());
    }
  }

  /** Omits the players who have had no stream open for a day. */
  public Map<UUID, LastSeen> of(Collection<UUID> players, PlayTime now) {
    return sql
        .statement(READ)
        .bindIds(Set.copyOf(players))
        .bind("replica", presence.replica())
        .bind("cutoff", presence.leaseCutoff())
        .list(Row.class)
        .stream()
        .collect(
            Collectors.toMap(
                Row::player,
                row ->
                    new LastSeen(
                        row.open() ? now : new PlayTime(row.closedAt()),
                        unsavedRequests.getOrDefault(
                            row.player(), row.requestAt().map(PlayTime::new).orElse(null)))));
  }

  @Scheduled(identity = "last-requests", every = "2s", concurrentExecution = SKIP)
  void saveRequests() {
    Map<UUID, PlayTime> requests = Map.copyOf(unsavedRequests);
    if (requests.isEmpty()) {
      return;
    }
    sql.statement(
            """
            insert into last_requests select * from json_populate_recordset(null::last_requests, :rows::json) order by 1
            on conflict (player_id) do update set at = greatest(last_requests.at, excluded.at)
            """)
        .bindRows(
            requests.entrySet().stream()
                .map(it -> new Request(it.getKey(), it.getValue().instant()))
                .toList())
        .run();
    requests.forEach(unsavedRequests::remove);
  }

  /** A stream's end is kept for as long as a table can wait. */
  @Scheduled(identity = "old-sightings", every = "5m", concurrentExecution = SKIP)
  void deleteOld() {
    PlayTime now = playClock.estimate();
    sql.statement(
            """
            delete from last_requests where at < :minuteAgo;
            delete from online where left_at < :dayAgo;
            delete from online where left_at is null and replica_id not in (select id from replicas where seen_at > :dayAgo)
            """)
        .bind("minuteAgo", now.minus(Duration.ofMinutes(1)).instant())
        .bind("dayAgo", now.minus(Duration.ofHours(25)).instant())
        .run();
  }
}
