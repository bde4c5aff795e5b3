package org.quoridor.game.puzzle;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.quoridor.platform.db.Repository;

/** Stores the players who solve puzzles, and their first attempts. */
@Singleton
class SolverRepository extends Repository implements PanacheRepositoryBase<SolverEntity, UUID> {

  SolverEntity of(UUID player) {
    return findByIdOptional(player).orElseGet(() -> SolverEntity.newcomer(player));
  }

  /** False if the player has tried the puzzle before. The solver must be stored already. */
  boolean addAttempt(UUID player, String puzzle, boolean solved) {
    return sql.statement(
                "insert into puzzle_attempts values (:player, :puzzle, :solved) on conflict do"
                    + " nothing")
            .bindAll(Map.of("player", player, "puzzle", puzzle, "solved", solved))
            .run()
        > 0;
  }

  void markSolvedLater(UUID player, String puzzle) {
    sql.statement(
            "update puzzle_attempts set solved_later = not solved where player_id = :player and"
                + " puzzle_id = :puzzle")
        .bindAll(Map.of("player", player, "puzzle", puzzle))
        .run();
  }

  boolean hasSolved(UUID player, String puzzle) {
    return sql.statement(
            "select from puzzle_attempts where player_id = :player and puzzle_id = :puzzle and"
                + " (solved or solved_later)")
        .bindAll(Map.of("player", player, "puzzle", puzzle))
        .exists();
  }

  int countToRetry(UUID player) {
    return sql.statement(
            "select count(*) from puzzle_attempts where player_id = :player and not solved and not"
                + " solved_later")
        .bind("player", player)
        .one(Integer.class);
  }

  record FirstAttempt(String puzzleId, boolean solved, boolean solvedLater) {}

  List<FirstAttempt> attemptsOf(UUID player) {
    return sql.statement(
            "select puzzle_id, solved, solved_later from puzzle_attempts where player_id = :player"
                + " order by puzzle_id")
        .bind("player", player)
        .list(FirstAttempt.class);
  }
}
