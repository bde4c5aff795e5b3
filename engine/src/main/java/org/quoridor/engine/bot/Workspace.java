package org.quoridor.engine.bot;

import java.util.Arrays;
import org.quoridor.engine.Position;

/** The memory that a search works in, allocated once and used for one search at a time. */
final class Workspace {
  final SearchState state = new SearchState();
  final TranspositionTable table = new TranspositionTable();
  final PrincipalVariation pv = new PrincipalVariation();
  final PlayoutTree tree = new PlayoutTree();

  private final HistoryTable history = new HistoryTable();
  private final MovePicker[] pickers = new MovePicker[SearchState.MAX_PLY];

  Workspace() {
    Arrays.setAll(pickers, ply -> new MovePicker(state, history));
  }

  /** Clears the last search's state, so that no result depends on an earlier call. */
  void prepare(Position position, SearchLimits limits) {
    state.startAt(position);
    table.clearFor(limits.nodes());
    history.clear();
  }

  /** The move picker for the current ply. */
  MovePicker movePicker() {
    return pickers[state.ply()];
  }
}
