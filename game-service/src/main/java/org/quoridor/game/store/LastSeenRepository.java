package org.quoridor.game.store;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import io.quarkus.security.spi.runtime.AuthenticationSuccessEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.LastSeen;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.db.Sql;

/**
 * When players last had a stream open, on any replica, and when they last made a request to this
 * service.
 */
@Singleton
public class LastSeenRepository {
  private static final String READ =
      """
      select wanted.id, streams.*, (select at from last_requests where player_id = wanted.id) as request_at
      from %s, lateral (
        select bool_or(left_at is null and (replica_id = ? or seen_at > ?)) as open, max(coalesce(left_at, seen_at)) as closed_at
        from (select replica_id, left_at from online where player_id = wanted.id
              union all select replica_id, left_at from presence where player_id = wanted.id) own
        join replicas on replicas.id = replica_id) streams
      where closed_at is not null
      """
          .formatted(Sql.WANTED_IDS);

  private final Map<UUID, PlayTime> unsavedRequests = new ConcurrentHashMap<>();
  private final Sql sql;
  private final PresenceRepository presence;
  private final PlayClock clock;

  LastSeenRepository(Sql sql, PresenceRepository presence, PlayClock clock) {
    this.sql = sql;
    this.presence = presence;
    this.clock = clock;
  }

  void on(@Observes AuthenticationSuccessEvent event) {
    if (event.getSecurityIdentity().getPrincipal() instanceof JsonWebToken token) {
      unsavedRequests.put(UUID.fromString(token.getSubject()), clock.estimate());
    }
  }

  /** Omits the players who have had no stream open for a day. */
  public Map<UUID, LastSeen> of(Collection<UUID> players, PlayTime now) {
    return sql
        .list(
            READ,
            row -> {
              UUID player = Sql.id(row, "id");
              PlayTime stream =
                  row.getBoolean("open") ? now : new PlayTime(Sql.instant(row, "closed_at"));
              PlayTime request =
                  unsavedRequests.getOrDefault(
                      player,
                      Sql.optionalInstant(row, "request_at").map(PlayTime::new).orElse(null));
              return Map.entry(player, new LastSeen(stream, request));
            },
            players.stream().distinct().toArray(UUID[]::new),
            presence.replica(),
            presence.leaseCutoff())
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Scheduled(identity = "last-requests", every = "2s", concurrentExecution = SKIP)
  void saveRequests() {
    Map<UUID, PlayTime> requests = Map.copyOf(unsavedRequests);
    if (requests.isEmpty()) {
      return;
    }
    sql.run(
        """
        insert into last_requests select * from unnest(?::uuid[], ?::timestamptz[]) order by 1
        on conflict (player_id) do update set at = greatest(last_requests.at, excluded.at)
        """,
        Sql.columns(
            requests.entrySet(),
            List.of(Map.Entry::getKey, request -> request.getValue().instant())));
    requests.forEach(unsavedRequests::remove);
  }

  /** A stream's end is kept for as long as a table can wait. */
  @Scheduled(identity = "old-sightings", every = "5m", concurrentExecution = SKIP)
  void deleteOld() {
    PlayTime now = clock.estimate();
    sql.run("delete from last_requests where at < ?", now.minus(Duration.ofMinutes(1)).instant());
    Instant dayAgo = now.minus(Duration.ofHours(25)).instant();
    sql.run("delete from online where left_at < ?", dayAgo);
    sql.run(
        "delete from online where left_at is null and replica_id not in (select id from replicas"
            + " where seen_at > ?)",
        dayAgo);
  }
}
