package org.quoridor.matchmaking.tournament;

/** How a tournament pairs and scores its players. */
enum TournamentSystem {
  ARENA,
  SWISS
}
