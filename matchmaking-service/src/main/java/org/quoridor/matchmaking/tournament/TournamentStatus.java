package org.quoridor.matchmaking.tournament;

enum TournamentStatus {
  CREATED,
  RUNNING,
  FINISHED,
  CANCELLED
}
