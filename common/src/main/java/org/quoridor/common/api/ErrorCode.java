package org.quoridor.common.api;

import java.util.Locale;

/** Every {@code code} that an error can carry. Clients rely on these: add, but never change. */
public enum ErrorCode {
  BAD_REQUEST(400, "The body or a parameter is malformed or out of range."),
  BAD_NOTATION(400, "The text is not a move, a position or a record."),
  UNKNOWN_SETUP(400, "No set-up has this mode, size and number of players."),
  INVALID_USERNAME(400, "The username breaks the rules for names."),
  INVALID_PASSWORD(400, "A password is 8 to 128 characters."),
  UNAUTHENTICATED(401, "The route needs an access token."),
  INVALID_TOKEN(401, "The access token was not issued by this server."),
  TOKEN_EXPIRED(401, "The access token has expired: refresh it."),
  TOKEN_REVOKED(401, "The access token was withdrawn: refresh it, or log in again."),
  INVALID_CREDENTIALS(401, "The username or the password is wrong."),
  INVALID_REFRESH_TOKEN(401, "The refresh token is unknown, expired or revoked: log in again."),
  FORBIDDEN(403, "The caller may not do this."),
  BANNED(403, "The account is banned."),
  NOT_SEATED(403, "The caller has no seat in this game."),
  ENGINE_HELP_REFUSED(403, "The caller is in a rated game, and gets no engine help until it ends."),
  NOT_FOUND(404, "There is no such route or thing."),
  METHOD_NOT_ALLOWED(405, "The route does not take this HTTP method."),
  REQUEST_TIMEOUT(408, "The request did not arrive whole within 10 seconds."),
  USERNAME_TAKEN(409, "The username, or one that looks like it, is taken or reserved."),
  WRONG_STATE(409, "The action does not apply to its subject as that now stands."),
  ALREADY_QUEUED(409, "The caller is searching in another pool; see ticketId."),
  ALREADY_PLAYING(409, "The caller is in a queue game; see gameId."),
  ALREADY_MATCHED(409, "It is too late to cancel: poll the ticket."),
  NOT_STARTED(409, "The game is still waiting for players."),
  GAME_OVER(409, "The game has ended."),
  GAME_NOT_OVER(409, "The game has not ended yet."),
  STALE_PLY(409, "The ply is not the number of moves played, and the move is no repeat."),
  NOT_YOUR_TURN(409, "Another seat is to move."),
  ALREADY_LEFT(409, "The seat has left this game."),
  ALREADY_STARTED(409, "The game has started, so its table cannot be left."),
  TOO_LATE_TO_ABORT(409, "The caller has already moved."),
  NOT_CLAIMABLE(409, "The player to move has not abandoned the game."),
  TABLE_FULL(409, "Every seat is taken."),
  TOO_LARGE(413, "The body is larger than 64 KiB."),
  URI_TOO_LONG(414, "The request line is longer than 4 KiB."),
  NOT_RATABLE(422, "Only classic 9x9 for two registered players can be rated."),
  ILLEGAL_POSITION(422, "The position cannot occur."),
  ILLEGAL_STEP(422, "The pawn cannot go to that square."),
  WALL_OVERLAPS(422, "The wall overlaps another."),
  WALL_CROSSES(422, "The wall crosses another."),
  WALL_BLOCKS_PATH(422, "The wall would leave a pawn no path to its goal."),
  NO_WALLS_LEFT(422, "The player has no walls left."),
  OFF_BOARD(422, "The square or the wall is not on the board."),
  RATE_LIMITED(429, "Too many requests: wait for Retry-After seconds."),
  QUEUE_COOLDOWN(429, "The caller left games unplayed, and must wait for Retry-After seconds."),
  TOO_MANY_GAMES(429, "The caller has too many games open."),
  TOO_MANY_STREAMS(429, "The caller has too many streams open."),
  HEADERS_TOO_LARGE(431, "The headers are larger than 16 KiB."),
  INTERNAL_ERROR(500, "A fault in the server. No input should cause it."),
  UNAVAILABLE(503, "A part of the server is away: retry after Retry-After seconds."),
  ENGINE_BUSY(503, "The engine has too much to do: retry after Retry-After seconds."),
  QUEUE_PAUSED(503, "An admin has paused the queue.");

  private final int status;
  private final String meaning;

  ErrorCode(int status, String meaning) {
    this.status = status;
    this.meaning = meaning;
  }

  public int status() {
    return status;
  }

  public String meaning() {
    return meaning;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** An error whose detail is this code's general meaning. */
  public ApiException error() {
    return new ApiException(this, meaning);
  }

  /** An error with a detail that names the cause. */
  public ApiException because(String detail) {
    return new ApiException(this, detail);
  }
}
