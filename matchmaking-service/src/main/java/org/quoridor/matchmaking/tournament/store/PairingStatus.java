package org.quoridor.matchmaking.tournament.store;

/** What has come of a pairing's game. */
public enum PairingStatus {
  /** It waits for game-service's answer. */
  PROPOSED,
  /** game-service did not make the game. */
  REFUSED,
  PLAYING,
  ENDED
}
