package org.quoridor.matchmaking.tournament;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.ProposalSource;
import org.quoridor.matchmaking.tournament.format.Result;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.Sql;

/** Finds the pairings of tournaments. */
@Singleton
class PairingRepository implements PanacheRepositoryBase<PairingEntity, UUID>, ProposalSource {
  private static final String RESULTS =
      """
      select number, round, forfeit, first_id, second_id, first_rating, second_rating,
        case when not voided and answered_at <= coalesce(?::timestamptz, 'infinity') then winner_id end as winner_id
      from tournament_pairings where tournament_id = ? and status = 'ENDED'
      """;

  private final Sql sql;

  PairingRepository(Sql sql) {
    this.sql = sql;
  }

  @Override
  public Set<UUID> proposedGames() {
    return Set.copyOf(
        sql.list(
            "select game_id from tournament_pairings where not settled and status = 'PROPOSED'",
            row -> Sql.id(row, "game_id")));
  }

  /**
   * Locks the pairings of these games in one order, and returns the games that have one. It is
   * asked about every game of the server.
   */
  Set<UUID> lockOfGames(List<UUID> games) {
    return games.isEmpty()
        ? Set.of()
        : Set.copyOf(
            sql.list(
                "select game_id from tournament_pairings where game_id = any((select"
                    + " ?::uuid[])::uuid[]) order by number for update",
                row -> Sql.id(row, "game_id"),
                (Object) games.toArray(UUID[]::new)));
  }

  Optional<PairingEntity> lockOfGame(UUID game) {
    return sql.first(
            "select id from tournament_pairings where game_id = ? for update",
            row -> Sql.id(row, "id"),
            game)
        .map(this::findById);
  }

  /** Those whose game has ended or was refused, and that are not settled yet. */
  List<PairingEntity> lockAnswered(UUID tournament) {
    return find(
            "tournamentId = ?1 and not settled and status in (REFUSED, ENDED) order by number",
            tournament)
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .list();
  }

  boolean anyUnsettled(UUID tournament) {
    flush();
    return sql.exists(
        "select from tournament_pairings where tournament_id = ? and not settled limit 1",
        tournament);
  }

  boolean everPaired(TournamentEntity tournament, EntryEntity entry) {
    return entry.pairingId != null || !resultsOf(tournament, List.of(entry.playerId)).isEmpty();
  }

  /** All the results, oldest first. */
  List<Result> results(TournamentEntity tournament) {
    flush();
    return sql.list(
        RESULTS + " order by number",
        PairingRepository::read,
        tournament.cutoff().orElse(null),
        tournament.id);
  }

  /**
   * These players' results, oldest first. The map also has other players, but not all of their
   * results.
   */
  Map<UUID, List<Result>> resultsOf(TournamentEntity tournament, Collection<UUID> players) {
    flush();
    UUID[] ids = players.toArray(UUID[]::new);
    Instant cutoff = tournament.cutoff().orElse(null);
    return Result.byPlayer(
        sql.list(
            "%s and first_id = any(?) union %1$s and second_id = any(?) order by number"
                .formatted(RESULTS),
            PairingRepository::read,
            cutoff,
            tournament.id,
            ids,
            cutoff,
            tournament.id,
            ids));
  }

  /** The newest first. Each null filter admits all. */
  List<PairingEntity> page(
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

  private static Result read(ResultSet row) throws SQLException {
    return new Result(
        row.getInt("round"),
        Sql.id(row, "first_id"),
        row.getObject("second_id", UUID.class),
        row.getInt("first_rating"),
        row.getInt("second_rating"),
        row.getObject("winner_id", UUID.class),
        row.getBoolean("forfeit"));
  }
}
