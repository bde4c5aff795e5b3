package org.quoridor.matchmaking.tournament.store;

/** How a tournament pairs and scores its players. */
public enum TournamentSystem {
  ARENA,
  SWISS
}
