package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.db.Sql;

/**
 * Who is in which game. A unique index allows a player one exclusive game at a time, which the
 * column {@code queued} marks.
 */
@Singleton
public class ParticipantRepository {
  private final Sql sql;

  ParticipantRepository(Sql sql) {
    this.sql = sql;
  }

  public Optional<UUID> exclusiveGameOf(UUID player) {
    return sql.first(
        "select game_id from participants where player_id = ? and queued and active",
        row -> Sql.id(row, "game_id"),
        player);
  }

  /** When the rated or tournament game that the player is in began, if they are in one. */
  public Optional<Instant> inRatedOrTournamentGameSince(UUID player) {
    return sql.first(
        "select games.created_at from participants join games on id = game_id where player_id = ?"
            + " and queued and active and (rated or kind = 'TOURNAMENT')",
        row -> Sql.instant(row, "created_at"),
        player);
  }

  /** The timed games in progress that any of the players has against the built-in bots alone. */
  public List<UUID> timedGamesAgainstBots(Collection<UUID> players) {
    return sql.list(
        """
        select game.id from %s, lateral (
          select games.id from participants join games on games.id = game_id
          where player_id = wanted.id and active and not queued and status = 'PLAYING' and initial_seconds is not null
            and 0 < any(bot_levels) and cardinality(array_remove(player_ids, null)) = 1 offset 0) game
        order by game.id
        """
            .formatted(Sql.WANTED_IDS),
        row -> Sql.id(row, "id"),
        (Object) players.toArray(UUID[]::new));
  }

  /** The games that the player waits for or plays in. */
  public List<UUID> openGamesOf(UUID player) {
    return sql.list(
        "select game_id from participants where player_id = ? and active order by game_id",
        row -> Sql.id(row, "game_id"),
        player);
  }

  /**
   * A player's exclusive game, or timed game against a person.
   *
   * @param firstRoundTurnSince when the present turn began, until everyone has moved
   */
  public record Engagement(
      UUID player, boolean exclusive, Instant createdAt, Optional<Instant> firstRoundTurnSince) {
    /**
     * Whether the game is exclusive, or has been made or begun its first round since a time, which
     * is given on both clocks.
     */
    public boolean excludesRequestMadeAt(Instant time, PlayTime playTime) {
      return exclusive
          || createdAt.isAfter(time)
          || firstRoundTurnSince.filter(playTime.instant()::isBefore).isPresent();
    }
  }

  public List<Engagement> engagementsOf(Collection<UUID> players) {
    return sql.list(
        """
        select seat.* from %s, lateral (
          select player_id, queued, games.created_at,
            case when length(movers) < cardinality(player_ids) then turn_since end as turn_since
          from participants join games on games.id = game_id
          where player_id = wanted.id and active and (queued or (
            kind = 'FRIEND' and status = 'PLAYING' and initial_seconds is not null
            and cardinality(array_remove(player_ids, null)) > 1))
          offset 0) seat
        """
            .formatted(Sql.WANTED_IDS),
        row ->
            new Engagement(
                Sql.id(row, "player_id"),
                row.getBoolean("queued"),
                Sql.instant(row, "created_at"),
                Sql.optionalInstant(row, "turn_since")),
        (Object) players.toArray(UUID[]::new));
  }

  /** The games that any of the players waits for or plays in. */
  public List<UUID> openGamesOfAny(Collection<UUID> players) {
    return sql.list(
        "select game_id from "
            + Sql.WANTED_IDS
            + " join participants on player_id = wanted.id and active",
        row -> Sql.id(row, "game_id"),
        (Object) players.toArray(UUID[]::new));
  }

  /** The games of any of the players in which a rematch is on offer. */
  public List<UUID> withRematchOffers(Collection<UUID> players) {
    return sql.list(
        "select id from games where rematch_offered_at is not null and player_ids && (select"
            + " ?::uuid[]) order by id",
        row -> Sql.id(row, "id"),
        (Object) players.toArray(UUID[]::new));
  }

  /** One player's open offer of a rematch. */
  public record RematchOffer(UUID game, UUID player, Instant madeAt) {}

  /** The open offers to play a timed game again that were made by this time. */
  public List<RematchOffer> liveRematchOffers(Instant madeBy) {
    return sql.list(
        """
        select id, player_ids[seat + 1] as player_id, rematch_offered_at from games, unnest(rematch_offers) seat
        where rematch_offered_at <= ? and initial_seconds is not null
        """,
        row ->
            new RematchOffer(
                Sql.id(row, "id"),
                Sql.id(row, "player_id"),
                Sql.instant(row, "rematch_offered_at")),
        madeBy);
  }

  /**
   * Until the transaction ends, nobody else starts an exclusive game or a rematch with these
   * players.
   */
  public void lock(Collection<UUID> players) {
    sql.run(
        "select from known_players where id = any(?) order by id for update",
        (Object) players.toArray(UUID[]::new));
  }
}
