package org.quoridor.game.puzzle;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;

/** A player who has ended an attempt at a puzzle. */
@Entity
@Table(name = "puzzle_solvers")
class SolverEntity {
  @Id UUID playerId;
  double rating;
  double deviation;
  int attempts;
  int solved;

  static SolverEntity newcomer(UUID player) {
    SolverEntity solver = new SolverEntity();
    solver.playerId = player;
    solver.rating = PuzzleRating.NEW_SOLVER.value();
    solver.deviation = PuzzleRating.NEW_SOLVER.deviation();
    return solver;
  }
}
