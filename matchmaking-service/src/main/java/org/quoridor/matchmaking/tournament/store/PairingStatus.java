package org.quoridor.matchmaking.tournament.store;

/** What has come of a pairing's game. */
public enum PairingStatus {
  /** In a round robin: its game has not been asked for yet. */
  SCHEDULED,
  /** It waits for game-service's answer. */
  PROPOSED,
  /** game-service did not make the game. */
  REFUSED,
  PLAYING,
  ENDED
}
