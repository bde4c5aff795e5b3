package org.quoridor.matchmaking.tournament.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.Repository;

/** Finds tournaments. */
@Singleton
public class TournamentRepository extends Repository
    implements PanacheRepositoryBase<TournamentEntity, UUID> {

  public TournamentEntity get(String id) {
    return find(id, LockModeType.NONE);
  }

  public TournamentEntity lock(String id) {
    return find(id, LockModeType.PESSIMISTIC_WRITE);
  }

  private TournamentEntity find(String id, LockModeType lock) {
    return WireFormat.id(id)
        .flatMap(it -> findByIdOptional(it, lock))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("No tournament has this id."));
  }

  private record Revision(UUID id, String revision) {}

  /**
   * For each tournament that exists, a text that changes with its version and with its games in
   * progress.
   */
  public Map<UUID, String> revisions(Collection<UUID> ids) {
    return sql
        .statement(
            """
            select id, version || ':' || (
              select coalesce(sum(number), 0) from tournament_pairings
              where tournament_id = wanted.id and not settled and status = 'PLAYING') as revision
            from %s join tournaments using (id)
            """
                .formatted(WANTED_IDS))
        .bindIds(ids)
        .list(Revision.class)
        .stream()
        .collect(Collectors.toMap(Revision::id, Revision::revision));
  }

  /** Those that need a step by this time, and any whose standings are behind. */
  public List<UUID> due(Instant now) {
    return sql.statement(
            """
            select id from tournaments where not over and step_at <= :now
            union select id from tournaments where remind_at <= :now
            union select id from tournaments where stale
            union select tournament_id from tournament_pairings where not settled and status in ('REFUSED', 'ENDED')
              and (status = 'ENDED' or retry_at is null or retry_at <= :now)
            """)
        .bind("now", now)
        .list(UUID.class);
  }

  /**
   * Public tournaments: the soonest first if none that is over is asked for, and otherwise the
   * latest first.
   */
  public List<TournamentEntity> listed(Set<TournamentStatus> statuses, PageRequest page) {
    boolean upcoming =
        Set.of(TournamentStatus.CREATED, TournamentStatus.RUNNING).containsAll(statuses);
    Cursor after = page.after().orElse(new Cursor(upcoming ? 0 : Cursor.MAX_KEY, new UUID(0, 0)));
    String order =
        (upcoming ? " order by starts_at, id" : " order by starts_at desc, id desc")
            + " limit "
            + page.rows();
    return inOrder(
        sql.statement(
                "select id from unnest(:statuses::text[]) as wanted, lateral (select starts_at, id from tournaments where not unlisted and status = wanted and (starts_at, id) %s (:afterTime, :afterId) %s) first %2$s"
                    .formatted(upcoming ? ">" : "<", order))
            .bind("statuses", statuses.toArray(TournamentStatus[]::new))
            .bind("afterTime", after.instant())
            .bind("afterId", after.id())
            .list(UUID.class));
  }

  /** Those that are not over, and that the player organises or is in; the soonest first. */
  public List<TournamentEntity> openFor(UUID player) {
    return inOrder(
        sql.statement(
                """
                select id from tournaments where not over and (organiser_id = :player or exists (
                  select from tournament_entries where tournament_id = tournaments.id and player_id = :player and status <> 'REMOVED'))
                order by starts_at, id
                """)
            .bind("player", player)
            .list(UUID.class));
  }

  /**
   * The organiser's private tournaments that have finished, which no other list has; the latest
   * first.
   */
  public List<TournamentEntity> finishedUnlistedOf(UUID organiser, int limit) {
    return find(
            "organiserId = ?1 and terms.unlisted and status = FINISHED order by startsAt desc",
            organiser)
        .range(0, limit - 1)
        .list();
  }

  /** A description may say who its organiser is. */
  public void eraseDescriptionsOf(UUID organiser) {
    sql.statement(
            "update tournaments set description = '', version = version + 1 where organiser_id ="
                + " :organiser and description <> ''")
        .bind("organiser", organiser)
        .run();
  }

  public long countOpenOf(UUID organiser) {
    return count("not over and organiserId = ?1", organiser);
  }

  /** Those that are not over. */
  public List<TournamentEntity> lockOpenOf(UUID organiserOrSchedule) {
    return find(
            "not over and (organiserId = ?1 or scheduleId = ?1) order by id", organiserOrSchedule)
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .list();
  }

  public List<TournamentEntity> lockUpcomingOf(UUID organiserOrSchedule) {
    return lockOpenOf(organiserOrSchedule).stream()
        .filter(row -> row.status == TournamentStatus.CREATED)
        .toList();
  }

  /** Marks the tournaments whose entry for the player does not match their account. */
  public void markStale(Player player) {
    sql.statement(
            """
            update tournaments set stale = true where id in (
              select id from tournaments where id in (
                select tournament_id from tournament_entries where player_id = :player and (banned <> :banned or :erased))
              order by id for update)
            """)
        .bind("player", player.id())
        .bind("banned", player.status() == Player.Status.BANNED)
        .bind("erased", player.status() == Player.Status.ERASED)
        .run();
  }

  /** Has the pages that show the player's open tournaments read them again. */
  public void raiseVersionsOfOpenWith(UUID player) {
    sql.statement(
            """
            update tournaments set version = version + 1 where id in (
              select id from tournaments where not over and id in (select tournament_id from tournament_entries where player_id = :player)
              order by id for update)
            """)
        .bind("player", player)
        .run();
  }

  private List<TournamentEntity> inOrder(List<UUID> ids) {
    return list("id in ?1", ids).stream()
        .sorted(Comparator.comparingInt(row -> ids.indexOf(row.id)))
        .toList();
  }
}
