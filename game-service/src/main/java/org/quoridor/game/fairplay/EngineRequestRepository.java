package org.quoridor.game.fairplay;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Symmetry;
import org.quoridor.engine.bot.Assessment;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Setups;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/**
 * Remembers who asked for which best move, to compare with the rated games that were on at the
 * time.
 */
@Singleton
public class EngineRequestRepository extends Repository {
  /** Longer than most daily games last, and then wait for their analysis. */
  private static final Duration KEPT_FOR = Duration.ofDays(90);

  /** A request, and one of the moves that it was answered with. */
  record EngineRequest(UUID player, String position, String move) {}

  private record Played(
      UUID id, Instant createdAt, @Nullable Instant endedAt, List<String> positions) {}

  /**
   * Stores each move that was given, in each mirror image of the position. Only positions that a
   * rated game could reach are kept.
   */
  public void record(UUID player, Position position, List<Move> moves) {
    if (RatingCategory.ofPace(Setups.key(position.setup()), Pace.LIVE).isEmpty()) {
      return;
    }
    List<EngineRequest> images =
        Stream.of(Symmetry.values())
            .flatMap(
                symmetry -> {
                  String image = symmetry.of(position).toString();
                  return moves.stream()
                      .map(
                          move ->
                              new EngineRequest(
                                  player,
                                  image,
                                  symmetry.of(move, position.setup().size()).toString()));
                })
            .distinct()
            .toList();
    sql.statement(
            """
            insert into engine_requests (at, player_id, position, move)
            select :now, * from json_to_recordset(:rows::json) as sent (player uuid, position text, move text)
            """)
        .bind("now", clock.now())
        .bindRows(images)
        .run();
  }

  /** A bot's move counts as asked for if its game was set up from a position. */
  public void recordBotMove(GameState game, Move move) {
    Position start = game.play().terms().start();
    if (!start.equals(Position.start(start.setup()))) {
      record(game.players().get(0), game.play().position(), List.of(move));
    }
  }

  /**
   * The requests for the game's positions after the opening, made while it was on. The players of a
   * daily game may study the moves that they have played, so their own requests are left out.
   */
  List<EngineRequest> during(GameState game) {
    return sql
        .statement(
            "select distinct player_id as player, position, move from engine_requests where"
                + " position = any(:positions) and at between :from and :to")
        .bind("positions", positionsOf(game).toArray(String[]::new))
        .bind("from", game.origin().createdAt())
        .bind("to", game.postGame().endedAt())
        .list(EngineRequest.class)
        .stream()
        .filter(request -> game.pace() != Pace.DAILY || !game.players().contains(request.player()))
        .toList();
  }

  /** The games that have any such request. */
  List<UUID> askedAbout(List<GameState> games) {
    // Replaying the games costs more than asking first.
    Instant since =
        games.stream()
            .map(game -> game.origin().createdAt())
            .min(Comparator.naturalOrder())
            .orElse(clock.now());
    if (!sql.statement("select from engine_requests where at >= :since limit 1")
        .bind("since", since)
        .exists()) {
      return List.of();
    }

    return sql.statement(
            """
            select id from json_to_recordset(:rows::json) as game (id uuid, created_at timestamptz, ended_at timestamptz, positions text[]),
              lateral (select from engine_requests where at between created_at and ended_at and position = any(positions) limit 1) request
            """)
        .bindRows(
            games.stream()
                .map(
                    game ->
                        new Played(
                            game.id(),
                            game.origin().createdAt(),
                            game.postGame().endedAt(),
                            positionsOf(game).toList()))
                .toList())
        .list(UUID.class);
  }

  private static Stream<String> positionsOf(GameState game) {
    return GameAnalysis.positionsOf(game.play()).stream()
        .skip(Assessment.OPENING_PLIES)
        .map(Position::toString);
  }

  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      sql.statement("delete from engine_requests where player_id = :player")
          .bind("player", event.player().id())
          .run();
    }
  }

  void on(@Observes Retention retention) {
    retention.addRule("engine_requests", "at < :old", KEPT_FOR);
  }
}
