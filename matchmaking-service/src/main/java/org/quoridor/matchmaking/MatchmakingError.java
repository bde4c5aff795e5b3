package org.quoridor.matchmaking;

import org.quoridor.platform.api.ErrorCode;

/** The error codes of matchmaking-service. */
public enum MatchmakingError implements ErrorCode {
  UNKNOWN_SETUP(400, "No set-up has this mode, size and number of players."),
  ALREADY_QUEUED(409, "The caller is searching in another pool; see ticketId."),
  ALREADY_PLAYING(409, "The caller is in a queue game; see gameId."),
  ALREADY_MATCHED(409, "It is too late to cancel: poll the ticket."),
  NOT_RATABLE(422, "Only classic 9x9 for two registered players can be rated."),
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
