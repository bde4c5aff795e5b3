package org.quoridor.matchmaking.tournament.store;

/** Why a tournament did not run its course. */
public enum EarlyEnd {
  /** Any pairing of the next round would repeat a game or a bye. */
  NO_PAIRING,
  TOO_FEW_PLAYERS,
  CALLED_OFF,
  /** The organiser did not start the next round. */
  NOT_CONTINUED
}
