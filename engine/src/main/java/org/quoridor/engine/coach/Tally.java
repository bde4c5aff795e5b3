package org.quoridor.engine.coach;

import org.quoridor.engine.Position;

/** The shortest paths and the walls in hand of a player and of their rival. */
public record Tally(int path, int rivalPath, int walls, int rivalWalls) {
  public static Tally of(Position position, int seat, int rival) {
    return new Tally(
        position.distance(seat).orElseThrow(),
        position.distance(rival).orElseThrow(),
        position.wallsLeft(seat),
        position.wallsLeft(rival));
  }

  /** By how many steps the player's path is the shorter. */
  int lead() {
    return rivalPath - path;
  }

  int wallLead() {
    return walls - rivalWalls;
  }
}
