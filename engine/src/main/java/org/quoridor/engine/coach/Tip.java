package org.quoridor.engine.coach;

/** The rules of thumb that the lessons teach, and that a mistake can break. */
public enum Tip {
  /** The shortest paths decide the race, not the distances to the edges. */
  COUNT_PATHS,
  /** An early wall is easy to walk round. */
  WAIT_WITH_WALLS,
  /** A wall that joins another makes a longer detour. */
  PAIR_WALLS,
  /** A wall must not close one's own short way. */
  STAY_OPEN,
  /** Whoever has walls left decides the race. */
  KEEP_LAST_WALLS
}
