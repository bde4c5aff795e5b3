package org.quoridor.game.puzzle;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.puzzle.Puzzle;

/** A puzzle, with the rating that attempts have given it. */
@Entity
@Table(name = "puzzles")
class PuzzleEntity {
  @Id String id;
  String position;
  String solution;
  double rating;
  double deviation;
  int attempts;
  @Nullable UUID gameId;

  Puzzle puzzle() {
    return Puzzle.of(position, solution, (int) Math.round(rating));
  }
}
