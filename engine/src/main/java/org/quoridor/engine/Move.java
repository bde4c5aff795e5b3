package org.quoridor.engine;

/** What a player does with a turn. {@code toString} gives the notation. */
public sealed interface Move permits Move.Step, Move.Pass, Wall {
  Move PASS = new Pass();

  /** The pawn goes to a square, by a plain step, a jump or a side-step. */
  record Step(Square to) implements Move {
    @Override
    public String toString() {
      return to.toString();
    }
  }

  /** The skipped turn of a player who has no legal move. */
  record Pass() implements Move {
    @Override
    public String toString() {
      return "pass";
    }
  }
}
