package org.quoridor.engine.bot;

import java.util.Arrays;
import org.quoridor.engine.Position;

/** The memory that a search works in, allocated once and used for one search at a time. */
final class Workspace {
  final Walk walk = new Walk();
  final Table table = new Table();
  final Lines lines = new Lines();
  final Tree tree = new Tree();

  private final History history = new History();
  private final Candidates[] candidates = new Candidates[Walk.MAX_PLY];

  Workspace() {
    Arrays.setAll(candidates, ply -> new Candidates(walk, history));
  }

  /** Forgets the last search, so that no answer depends on what was asked before. */
  void prepare(Position position, Limits limits) {
    walk.startAt(position);
    table.clearFor(limits.nodes());
    history.clear();
  }

  /** The list for the ply that the walk has reached. */
  Candidates candidates() {
    return candidates[walk.ply()];
  }
}
