package org.quoridor.engine;

/** What the pawns are heading for. */
public enum Mode {
  /** Each pawn heads for the opposite edge. */
  CLASSIC,
  /** Every pawn heads for the middle square. */
  CENTER,
  /** Every pawn starts on the first rank and heads for the top one. */
  RACE
}
