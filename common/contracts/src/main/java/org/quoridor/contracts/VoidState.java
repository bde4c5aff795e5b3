package org.quoridor.contracts;

/**
 * Whether a game's result is void. Two services void and restore games, and their events can arrive
 * in any order, so each keeps the latest state that it knows.
 *
 * @param restorations how often the result has been restored
 */
public record VoidState(boolean voided, int restorations) {
  public static final VoidState NEVER_VOIDED = new VoidState(false, 0);

  public VoidState afterVoid() {
    return new VoidState(true, restorations);
  }

  public VoidState afterRestoration() {
    return new VoidState(false, restorations + 1);
  }

  public boolean isLaterThan(VoidState other) {
    return restorations == other.restorations
        ? voided && !other.voided
        : restorations > other.restorations;
  }
}
