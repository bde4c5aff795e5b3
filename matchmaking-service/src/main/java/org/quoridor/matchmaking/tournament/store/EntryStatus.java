package org.quoridor.matchmaking.tournament.store;

/** Whether a player still takes part in a tournament. */
public enum EntryStatus {
  ACTIVE,
  /** They missed or left a game, and are not paired until they join again. */
  PAUSED,
  WITHDRAWN,
  /** By the organiser, for good. */
  REMOVED
}
