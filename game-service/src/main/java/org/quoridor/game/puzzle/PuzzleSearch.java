package org.quoridor.game.puzzle;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import org.quoridor.engine.Position;
import org.quoridor.engine.puzzle.PuzzleFinder;
import org.quoridor.game.domain.GameState;

/** The search of one finished game for a puzzle, a position at a time. It stops at the first. */
public final class PuzzleSearch {
  private final UUID game;
  private final Deque<Position> candidates;
  private final PuzzleRepository puzzles;

  public PuzzleSearch(GameState game, PuzzleRepository puzzles) {
    this.game = game.id();
    this.puzzles = puzzles;
    candidates = new ArrayDeque<>(PuzzleFinder.candidatesIn(game.play()));
    if (!candidates.isEmpty() && puzzles.full()) {
      candidates.clear();
    }
  }

  public boolean done() {
    return candidates.isEmpty();
  }

  public void searchNextPosition(PuzzleFinder finder) {
    finder
        .find(candidates.remove())
        .ifPresent(
            puzzle -> {
              puzzles.add(List.of(puzzle), game);
              candidates.clear();
            });
  }
}
