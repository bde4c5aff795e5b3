package org.quoridor.matchmaking.tournament.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.ProposalSource;
import org.quoridor.matchmaking.tournament.format.Result;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;

/** Finds the pairings of tournaments. */
@Singleton
public class PairingRepository extends Repository
    implements PanacheRepositoryBase<PairingEntity, UUID>, ProposalSource {
  private static final String RESULTS =
      """
      select number, round, forfeit, first_id as first, second_id as second, first_rating, second_rating,
        case when not voided and not annulled and answered_at <= coalesce(:cutoff::timestamptz, 'infinity') then winner_id end as winner
      from tournament_pairings where tournament_id = :tournament and status = 'ENDED'
      """;

  @Override
  public Set<UUID> proposedGames() {
    return Set.copyOf(
        sql.statement(
                "select game_id from tournament_pairings where not settled and status = 'PROPOSED'")
            .list(UUID.class));
  }

  /**
   * Locks the pairings of these games in one order, and returns the games that have one. It is
   * asked about every game of the server.
   */
  public Set<UUID> lockOfGames(List<UUID> games) {
    return games.isEmpty()
        ? Set.of()
        : Set.copyOf(
            sql.statement(
                    "select game_id from tournament_pairings where game_id = any((select"
                        + " :ids::uuid[])::uuid[]) order by number for update")
                .bindIds(games)
                .list(UUID.class));
  }

  public Optional<PairingEntity> lockOfGame(UUID game) {
    return find("gameId", game).withLock(LockModeType.PESSIMISTIC_WRITE).firstResultOptional();
  }

  /**
   * Those whose game has ended or was refused, and that are not settled yet. All of a round robin's
   * are locked, since its step goes on to read them.
   */
  public List<PairingEntity> lockAnswered(TournamentEntity tournament) {
    if (tournament.terms.roundRobin()) {
      return lockAll(tournament.id).stream()
          .filter(
              pairing ->
                  !pairing.settled
                      && (pairing.status == PairingStatus.REFUSED
                          || pairing.status == PairingStatus.ENDED))
          .toList();
    }
    return find(
            "tournamentId = ?1 and not settled and status in (REFUSED, ENDED) order by number",
            tournament.id)
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .list();
  }

  /** Whether any game has been asked for, and its outcome is not in the standings yet. */
  public boolean anyUnsettled(UUID tournament) {
    flush();
    return sql.statement(
            "select from tournament_pairings where tournament_id = :tournament and not settled and"
                + " status <> 'SCHEDULED' limit 1")
        .bind("tournament", tournament)
        .exists();
  }

  public boolean everPaired(TournamentEntity tournament, EntryEntity entry) {
    return entry.pairingId != null
        || (tournament.terms.roundRobin() && tournament.round > 0)
        || !resultsOf(tournament, List.of(entry.playerId)).isEmpty();
  }

  /** All the pairings of a round robin, by round. */
  public List<PairingEntity> lockAll(UUID tournament) {
    return find("tournamentId = ?1 order by number", tournament)
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .list();
  }

  public List<PairingEntity> all(UUID tournament) {
    return list("tournamentId", tournament);
  }

  /** Deletes the pairings of a round robin that will not get their games. */
  public void deleteScheduled(UUID tournament) {
    flush();
    delete("tournamentId = ?1 and not settled and status = SCHEDULED", tournament);
  }

  /** All the results, oldest first. */
  public List<Result> results(TournamentEntity tournament) {
    return resultQuery(tournament, RESULTS).list(Result.class);
  }

  /**
   * These players' results, oldest first. The map also has other players, but not all of their
   * results.
   */
  public Map<UUID, List<Result>> resultsOf(TournamentEntity tournament, Collection<UUID> players) {
    return Result.byPlayer(
        resultQuery(
                tournament,
                "%s and first_id = any(:ids) union %1$s and second_id = any(:ids)"
                    .formatted(RESULTS))
            .bindIds(players)
            .list(Result.class));
  }

  private NamedStatement resultQuery(TournamentEntity tournament, String query) {
    flush();
    return sql.statement(query + " order by number")
        .bind("tournament", tournament.id)
        .bind("cutoff", tournament.cutoff().orElse(null));
  }

  /** The pairings of any of the players, newest first. */
  public List<PairingEntity> ofAny(UUID tournament, List<UUID> players) {
    return Stream.of("firstId", "secondId")
        .flatMap(
            side -> list("tournamentId = ?1 and " + side + " in ?2", tournament, players).stream())
        .distinct()
        .sorted(Comparator.comparingLong(pairing -> -pairing.number))
        .toList();
  }

  /** The newest games in progress. */
  public List<PairingEntity> playing(UUID tournament, int limit) {
    return find(
            "tournamentId = ?1 and not settled and status = PLAYING order by number desc",
            tournament)
        .range(0, limit - 1)
        .list();
  }

  /** The newest first. Each null filter admits all. */
  public List<PairingEntity> page(
      UUID tournament,
      @Nullable Integer round,
      @Nullable UUID player,
      boolean playing,
      PageRequest page) {
    Map<String, Object> values =
        new HashMap<>(Map.of("tournament", tournament, "below", page.below()));
    String query = "tournamentId = :tournament and number < :below";
    if (round != null) {
      query += " and round = :round";
      values.put("round", round);
    }
    if (player != null) {
      query += " and (firstId = :player or secondId = :player)";
      values.put("player", player);
    }
    return find(
            query
                + (playing ? " and not settled and status = PLAYING" : "")
                + " order by number desc",
            values)
        .range(0, page.limit())
        .list();
  }
}
