package org.quoridor.game.fairplay;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Symmetry;
import org.quoridor.engine.bot.Assessment;
import org.quoridor.game.domain.GameState;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/**
 * Remembers who asked for which best move, to compare with the rated games that were on at the
 * time.
 */
@Singleton
public class EngineRequestLog {
  /** Longer than a game waits for its analysis. */
  private static final Duration KEPT_FOR = AnalysisQueue.LONGEST_WAIT.plusDays(1);

  private final Sql sql;
  private final ServerClock clock;

  EngineRequestLog(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** A request, and one of the moves that it was answered with. */
  record EngineRequest(UUID player, String position, String move) {}

  /**
   * Stores each move that was given, in each mirror image of the position. Only positions that a
   * rated game could reach are kept.
   */
  public void record(UUID player, Position position, List<Move> moves) {
    if (!position.setup().equals(Setup.STANDARD)) {
      return;
    }
    List<EngineRequest> images =
        Stream.of(Symmetry.values())
            .flatMap(
                symmetry -> {
                  String image = symmetry.of(position).toString();
                  return moves.stream()
                      .map(move -> new EngineRequest(player, image, symmetry.of(move).toString()));
                })
            .distinct()
            .toList();
    sql.run(
        "insert into engine_requests (at, player_id, position, move) select ?, ?, * from"
            + " unnest(?::text[], ?::text[])",
        clock.now(),
        player,
        images.stream().map(EngineRequest::position).toArray(String[]::new),
        images.stream().map(EngineRequest::move).toArray(String[]::new));
  }

  /** A bot's move counts as asked for if its game was set up from a position. */
  public void recordBotMove(GameState game, Move move) {
    Position start = game.play().terms().start();
    if (!start.equals(Position.start(start.setup()))) {
      record(game.players().get(0), game.play().position(), List.of(move));
    }
  }

  /** The requests for the game's positions after the opening, made while it was on. */
  List<EngineRequest> during(GameState game) {
    return sql.list(
        "select distinct player_id, position, move from engine_requests where position = any(?) and"
            + " at between ? and ?",
        row ->
            new EngineRequest(
                Sql.id(row, "player_id"), row.getString("position"), row.getString("move")),
        positionsOf(game).toArray(String[]::new),
        game.origin().createdAt(),
        game.postGame().endedAt());
  }

  /** The games that have any such request. */
  List<UUID> askedAbout(List<GameState> games) {

    return sql.list(
        """
        select id from unnest((select ?::uuid[]), ?::timestamptz[], ?::timestamptz[], ?)
          as game (id, created_at, ended_at, positions), lateral (
          select from engine_requests where at between created_at and ended_at
            and position = any(string_to_array(positions, chr(10))) limit 1) request
        """,
        row -> Sql.id(row, "id"),
        Sql.columns(
            games,
            List.of(
                GameState::id,
                game -> game.origin().createdAt(),
                game -> game.postGame().endedAt(),
                game -> positionsOf(game).collect(Collectors.joining("\n")))));
  }

  private static Stream<String> positionsOf(GameState game) {
    return GameAnalysis.positionsOf(game.play()).stream()
        .skip(Assessment.OPENING_PLIES)
        .map(Position::toString);
  }

  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      sql.run("delete from engine_requests where player_id = ?", event.player().id());
    }
  }

  @Scheduled(identity = "old-engine-requests", every = "1m", concurrentExecution = SKIP)
  void deleteOld() {
    sql.run(
        "delete from engine_requests where id in (select id from engine_requests where at < ? limit"
            + " 50000)",
        clock.now().minus(KEPT_FOR));
  }
}
