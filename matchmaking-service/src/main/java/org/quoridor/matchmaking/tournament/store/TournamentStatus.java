package org.quoridor.matchmaking.tournament.store;

/** How far a tournament has come. */
public enum TournamentStatus {
  CREATED,
  RUNNING,
  FINISHED,
  CANCELLED
}
