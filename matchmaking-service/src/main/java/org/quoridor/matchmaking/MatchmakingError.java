package org.quoridor.matchmaking;

import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.ErrorCode;

/** The error codes of matchmaking-service. */
public enum MatchmakingError implements ErrorCode {
  UNKNOWN_SETUP(400, "No set-up has this mode, size and number of players."),
  CHALLENGE_REFUSED(403, "The player does not take challenges from the caller."),
  ALREADY_QUEUED(409, "The caller is searching in another pool; see ticketId."),
  ALREADY_PLAYING(
      409,
      "The caller is in a live queue game, challenge, tournament game or rated rematch; see"
          + " gameId."),
  HOST_AWAY(409, "The maker of this live table or challenge is away, and has been told who came."),
  ALREADY_MATCHED(409, "It is too late to cancel: poll the ticket."),
  TOURNAMENT_CLOSED(409, "The tournament is over, full, or too far on to be joined."),
  NOT_RATABLE(
      422,
      RatingCategory.RULE + " Both players must be registered, and play from the usual start."),
  TOO_MANY_CHALLENGES(429, "The caller has too many challenges open."),
  TOO_MANY_TOURNAMENTS(
      429, "The caller organises, or has joined, too many tournaments that are not over."),
  TOO_MANY_GAMES(429, "The caller has too many games open."),
  QUEUE_COOLDOWN(429, "The caller left games unplayed, and must wait for Retry-After seconds."),
  QUEUE_PAUSED(503, "An admin has paused the queue.");

  private final int status;
  private final String meaning;

  MatchmakingError(int status, String meaning) {
    this.status = status;
    this.meaning = meaning;
  }

  @Override
  public int status() {
    return status;
  }

  @Override
  public String meaning() {
    return meaning;
  }
}
