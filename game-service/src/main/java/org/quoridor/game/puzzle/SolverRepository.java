package org.quoridor.game.puzzle;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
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
                """
                insert into puzzle_attempts (player_id, puzzle_id, solved, tried_at)
                values (:player, :puzzle, :solved, :now) on conflict do nothing
                """)
            .bindAll(
                Map.of("player", player, "puzzle", puzzle, "solved", solved, "now", clock.now()))
            .run()
        > 0;
  }

  /** Notes a later attempt, if the puzzle is still unsolved. */
  void addRetry(UUID player, String puzzle, boolean solved) {
    sql.statement(
            """
            update puzzle_attempts set solved_later = :solved, tried_at = :now
            where player_id = :player and puzzle_id = :puzzle and not solved and not solved_later
            """)
        .bindAll(Map.of("player", player, "puzzle", puzzle, "solved", solved, "now", clock.now()))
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

  record FirstAttempt(
      String puzzleId, boolean solved, boolean solvedLater, @Nullable Instant triedAt) {}

  List<FirstAttempt> attemptsOf(UUID player) {
    return sql.statement(
            "select puzzle_id, solved, solved_later, tried_at from puzzle_attempts where player_id"
                + " = :player order by puzzle_id")
        .bind("player", player)
        .list(FirstAttempt.class);
  }
}
