package org.quoridor.matchmaking.challenge;

enum ChallengeStatus {
  OPEN,
  /** Accepted, and waiting for game-service to make the game. Clients still see it as open. */
  PROPOSED,
  ACCEPTED,
  DECLINED,
  CANCELLED,
  EXPIRED
}
