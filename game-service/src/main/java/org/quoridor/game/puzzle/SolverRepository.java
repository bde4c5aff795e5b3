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

  record FirstAttempt(String puzzleId, boolean solved) {}

  List<FirstAttempt> attemptsOf(UUID player) {
    return sql.statement(
            "select puzzle_id, solved from puzzle_attempts where player_id = :player order by"
                + " puzzle_id")
        .bind("player", player)
        .list(FirstAttempt.class);
  }
}
