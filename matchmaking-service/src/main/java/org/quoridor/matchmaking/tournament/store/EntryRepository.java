package org.quoridor.matchmaking.tournament.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.Repository;

/** Finds the entries of tournaments. */
@Singleton
public class EntryRepository extends Repository
    implements PanacheRepositoryBase<EntryEntity, UUID> {

  public Optional<EntryEntity> of(UUID tournament, UUID player) {
    return find("tournamentId = ?1 and playerId = ?2", tournament, player).firstResultOptional();
  }

  public List<EntryEntity> of(UUID tournament) {
    return list("tournamentId", tournament);
  }

  public Map<UUID, EntryEntity> of(UUID tournament, Collection<UUID> players) {
    return list("tournamentId = ?1 and playerId in ?2", tournament, players).stream()
        .collect(Collectors.toMap(entry -> entry.playerId, Function.identity()));
  }

  /** Those who may be paired, and are not now. */
  public List<EntryEntity> free(UUID tournament) {
    return list(
        "tournamentId = ?1 and status = ACTIVE and not banned and pairingId is null", tournament);
  }

  /**
   * Everyone in the standings, the best first. It reads no entities, since readers of a large arena
   * ask for it each time it changes.
   */
  public List<Standings.Row> standings(UUID tournament) {
    return sql.statement(
            """
            select row_number() over (order by score desc, tie_break desc, sonneborn_berger desc, rating desc, joined_at, id) as rank,
              player_id as player, status, rating, score as points, tie_break, sonneborn_berger, games, wins, on_streak
            from tournament_entries where tournament_id = :tournament and not banned and status <> 'REMOVED' order by 1
            """)
        .bind("tournament", tournament)
        .list(Standings.Row.class);
  }

  /** The player's entries that have a final rank, the latest first. */
  public List<EntryEntity> placings(UUID player, boolean withUnlisted, PageRequest page) {
    Cursor after = page.after().orElse(Cursor.of(Cursor.MAX_KEY));
    return find(
            "from EntryEntity entry where playerId = ?1 and entry.rank is not null and (joinedAt,"
                + " entry.id) < (?2, ?3) and exists (from TournamentEntity where id ="
                + " entry.tournamentId and (?4 = true or not terms.unlisted)) order by joinedAt"
                + " desc, entry.id desc",
            player,
            after.instant(),
            after.id(),
            withUnlisted)
        .range(0, page.limit())
        .list();
  }

  /** The tournaments that are not over, and that the player is in and has not left. */
  public long countOpen(UUID player) {
    return sql.statement(
            """
            select count(*) from tournaments join tournament_entries entry on tournament_id = tournaments.id
            where not over and player_id = :player and entry.status in ('ACTIVE', 'PAUSED')
            """)
        .bind("player", player)
        .one(Long.class);
  }
}
