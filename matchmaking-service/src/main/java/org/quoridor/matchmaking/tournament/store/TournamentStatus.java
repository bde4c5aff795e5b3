package org.quoridor.matchmaking.tournament.store;

public enum TournamentStatus {
  CREATED,
  RUNNING,
  FINISHED,
  CANCELLED
}
