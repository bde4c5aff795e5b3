package org.quoridor.game.puzzle;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.db.AdvisoryLocks;

/** Rates each player's first attempt at a puzzle. */
@Singleton
@Transactional
public class SolverService {
  private final PuzzleRepository puzzles;
  private final SolverRepository solvers;
  private final AdvisoryLocks locks;

  SolverService(PuzzleRepository puzzles, SolverRepository solvers, AdvisoryLocks locks) {
    this.puzzles = puzzles;
    this.solvers = solvers;
    this.locks = locks;
  }

  /** A player's record at puzzles, which is apart from their rating at games. */
  public record Solver(
      @Schema(examples = "1200") int rating,
      int attempts,
      int solved,
      @Schema(description = "Failed, and not solved since.") int toRetry) {}

  public Solver of(UUID player) {
    SolverEntity row = solvers.of(player);
    return new Solver(
        (int) Math.round(row.rating), row.attempts, row.solved, solvers.countToRetry(player));
  }

  boolean hasSolved(UUID player, String puzzle) {
    return solvers.hasSolved(player, puzzle);
  }

  /** For the download of a player's own data. */
  public Map<String, Object> export(UUID player) {
    return Map.of("rating", of(player), "attempts", solvers.attemptsOf(player));
  }

  /** Returns the change of the player's rating, or empty if they have tried the puzzle before. */
  Optional<Integer> record(Player player, String puzzleId, boolean solved) {
    locks.lock("puzzles of " + player.id());
    SolverEntity solver = solvers.of(player.id());
    solvers.persistAndFlush(solver);
    if (!solvers.addAttempt(player.id(), puzzleId, solved)) {
      solvers.addRetry(player.id(), puzzleId, solved);
      return Optional.empty();
    }
    PuzzleEntity puzzle = puzzles.findById(puzzleId, LockModeType.PESSIMISTIC_WRITE);
    PuzzleRating before = new PuzzleRating(solver.rating, solver.deviation);
    PuzzleRating difficulty = new PuzzleRating(puzzle.rating, puzzle.deviation);
    PuzzleRating after = before.after(difficulty, solved);
    solver.rating = after.value();
    solver.deviation = after.deviation();
    solver.attempts++;
    solver.solved += solved ? 1 : 0;
    // Only registered people change a puzzle's rating: guests cost nothing to create, and engines
    // never fail.
    if (!player.guest() && !player.bot()) {
      PuzzleRating corrected = difficulty.after(before, !solved);
      puzzle.rating = corrected.value();
      puzzle.deviation = corrected.deviation();
      puzzle.attempts++;
    }

    return Optional.of(after.rounded() - before.rounded());
  }

  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      solvers.deleteById(event.player().id());
    }
  }

  void on(@Observes Event.GuestAbandoned guest) {
    solvers.deleteById(guest.playerId());
  }
}
