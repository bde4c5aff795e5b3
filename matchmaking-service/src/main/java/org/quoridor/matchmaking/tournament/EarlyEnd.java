package org.quoridor.matchmaking.tournament;

/** Why a tournament did not run its course. */
enum EarlyEnd {
  /** Any pairing of the next round would repeat a game or a bye. */
  NO_PAIRING,
  TOO_FEW_PLAYERS,
  CALLED_OFF
}
