package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.db.Repository;

/** Who is in which game. A unique index allows a player one exclusive game at a time. */
@Singleton
public class ParticipantRepository extends Repository {

  public Optional<UUID> exclusiveGameOf(UUID player) {
    return Optional.ofNullable(exclusiveGamesOf(List.of(player)).get(player));
  }

  private record Participant(UUID playerId, UUID gameId) {}

  /** By player. */
  public Map<UUID, UUID> exclusiveGamesOf(Collection<UUID> players) {
    return sql
        .statement(
            "select player_id, game_id from "
                + WANTED_IDS
                + ", lateral (select * from participants where player_id = wanted.id and exclusive"
                + " and active limit 1) seat")
        .bindIds(Set.copyOf(players))
        .list(Participant.class)
        .stream()
        .collect(Collectors.toMap(Participant::playerId, Participant::gameId));
  }

  /** When the live rated or tournament game that the player is in began, if they are in one. */
  public Optional<Instant> inRatedOrTournamentGameSince(UUID player) {
    return sql.statement(
            """
            select games.created_at from participants seat join games on id = game_id
            where player_id = :player and seat.exclusive and active and (rated or kind = 'TOURNAMENT')
            """)
        .bind("player", player)
        .first(Instant.class);
  }

  /** The live games in progress that any of the players has against the built-in bots alone. */
  public List<UUID> liveGamesAgainstBots(Collection<UUID> players) {
    return sql.statement(
            """
            select game.id from %s, lateral (
              select games.id from participants seat join games on games.id = game_id
              where player_id = wanted.id and active and not seat.daily and not seat.exclusive and status = 'PLAYING' and initial_seconds is not null
                and 0 < any(bot_levels) and cardinality(array_remove(player_ids, null)) = 1 offset 0) game
            order by game.id
            """
                .formatted(WANTED_IDS))
        .bindIds(players)
        .list(UUID.class);
  }

  /** The games that the player waits for or plays in. */
  public List<UUID> openGamesOf(UUID player) {
    return sql.statement(
            "select game_id from participants where player_id = :player and active order by"
                + " game_id")
        .bind("player", player)
        .list(UUID.class);
  }

  /**
   * A player's exclusive game, or live game against a person.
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
    return sql.statement(
            """
            select engagement.* from %s, lateral (
              select player_id as player, seat.exclusive, games.created_at,
                case when length(movers) < cardinality(player_ids) then turn_since end as first_round_turn_since
              from participants seat join games on games.id = game_id
              where player_id = wanted.id and active and not seat.daily and (seat.exclusive or (
                status = 'PLAYING' and initial_seconds is not null and cardinality(array_remove(player_ids, null)) > 1
                and kind <> 'LOCAL'))
              offset 0) engagement
            """
                .formatted(WANTED_IDS))
        .bindIds(players)
        .list(Engagement.class);
  }

  /** The games that any of the players waits for or plays in. */
  public List<UUID> openGamesOfAny(Collection<UUID> players) {
    return sql.statement(
            "select game_id from "
                + WANTED_IDS
                + " join participants on player_id = wanted.id and active")
        .bindIds(players)
        .list(UUID.class);
  }

  /**
   * Until the transaction ends, nobody else starts an exclusive game or a rematch with these
   * players.
   */
  public void lock(Collection<UUID> players) {
    sql.statement("select from known_players where id = any(:ids) order by id for update")
        .bindIds(players)
        .run();
  }

  /** Counts either the daily games that the player waits for or plays in, or the others. */
  public int countOpenGames(UUID player, boolean daily) {
    return sql.statement(
            "select count(*) from participants where player_id = :player and active and daily ="
                + " :daily")
        .bind("player", player)
        .bind("daily", daily)
        .one(Integer.class);
  }

  /** For each of the players who has any, everyone with whom they have a daily game going. */
  public Map<UUID, Set<UUID>> dailyOpponentsOf(Collection<UUID> players) {
    return sql
        .statement(
            """
            select wanted.id as player, opponent from %s, lateral (
              select unnest(player_ids) as opponent from participants seat join games on games.id = game_id
              where player_id = wanted.id and active and seat.daily and status = 'PLAYING' offset 0) game
            where opponent <> wanted.id
            """
                .formatted(WANTED_IDS))
        .bindIds(players)
        .list(Opponents.class)
        .stream()
        .collect(
            Collectors.groupingBy(
                Opponents::player, Collectors.mapping(Opponents::opponent, Collectors.toSet())));
  }

  private record Opponents(UUID player, UUID opponent) {}

  /** The versions of the rated and tournament daily games that any of the players is in. */
  public Map<UUID, Integer> competitiveDailyGamesOf(Collection<UUID> players) {
    return sql
        .statement(
            """
            select distinct game.* from %s, lateral (
              select games.id, version from participants seat join games on games.id = game_id
              where player_id = wanted.id and active and seat.daily and (rated or kind = 'TOURNAMENT') offset 0) game
            """
                .formatted(WANTED_IDS))
        .bindIds(players)
        .list(GameRepository.Version.class)
        .stream()
        .collect(Collectors.toMap(GameRepository.Version::id, GameRepository.Version::version));
  }
}
