package org.quoridor.game.puzzle;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.db.Sql;

/** Rates each player's first attempt at a puzzle. */
@Singleton
@Transactional
public class SolverService implements PanacheRepositoryBase<SolverEntity, UUID> {
  private final PuzzleRepository puzzles;
  private final Sql sql;

  SolverService(PuzzleRepository puzzles, Sql sql) {
    this.puzzles = puzzles;
    this.sql = sql;
  }

  /** A player's record at puzzles, which is apart from their rating at games. */
  public record Solver(@Schema(examples = "1200") int rating, int attempts, int solved) {}

  Solver of(UUID player) {
    SolverEntity row = findByIdOptional(player).orElseGet(() -> SolverEntity.newcomer(player));
    return new Solver((int) Math.round(row.rating), row.attempts, row.solved);
  }

  /** Returns the change of the player's rating, or empty if they have tried the puzzle before. */
  Optional<Integer> record(Player player, String puzzleId, boolean solved) {
    sql.lock("puzzles of " + player.id());
    if (sql.exists(
        "select from puzzle_attempts where player_id = ? and puzzle_id = ?",
        player.id(),
        puzzleId)) {
      return Optional.empty();
    }
    SolverEntity solver =
        findByIdOptional(player.id()).orElseGet(() -> SolverEntity.newcomer(player.id()));
    PuzzleEntity puzzle = puzzles.findById(puzzleId, LockModeType.PESSIMISTIC_WRITE);
    PuzzleRating before = new PuzzleRating(solver.rating, solver.deviation);
    PuzzleRating difficulty = new PuzzleRating(puzzle.rating, puzzle.deviation);
    PuzzleRating after = before.after(difficulty, solved);
    solver.rating = after.value();
    solver.deviation = after.deviation();
    solver.attempts++;
    solver.solved += solved ? 1 : 0;
    persistAndFlush(solver);
    // Guests are free to make, and bots solve everything.
    if (!player.guest() && !player.bot()) {
      PuzzleRating corrected = difficulty.after(before, !solved);
      puzzle.rating = corrected.value();
      puzzle.deviation = corrected.deviation();
      puzzle.attempts++;
    }

    sql.run("insert into puzzle_attempts values (?, ?, ?)", player.id(), puzzleId, solved);
    return Optional.of(after.rounded() - before.rounded());
  }

  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      deleteById(event.player().id());
    }
  }

  void on(@Observes Event.GuestAbandoned guest) {
    deleteById(guest.playerId());
  }
}
