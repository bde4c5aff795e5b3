package org.quoridor.matchmaking.challenge;

/**
 * Why a challenge was declined. {@code RATED} and {@code CASUAL} name what the player would accept.
 */
enum DeclineReason {
  GENERIC,
  LATER,
  TOO_FAST,
  TOO_SLOW,
  RATED,
  CASUAL,
  SETUP
}
