package org.quoridor.game;

import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.ErrorCode;

/** The error codes of game-service. */
public enum GameError implements ErrorCode {
  BAD_NOTATION(400, "The text is not a move, a position or a record."),
  UNKNOWN_SETUP(400, "No set-up has this mode, size and number of players."),
  NOT_SEATED(403, "The caller has no seat in this game."),
  ENGINE_HELP_REFUSED(
      403,
      "The caller is in a live rated game, or the position is near that of a rated daily game of"
          + " theirs."),
  BLOCKED(403, "The other player has blocked the caller."),
  ALREADY_PLAYING(
      409,
      "The caller is in a live queue game, challenge, tournament game or rated rematch; see"
          + " gameId."),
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
  HOST_AWAY(409, "The maker of this live table or challenge is away, and has been told who came."),
  NOT_RATABLE(
      422,
      RatingCategory.RULE + " Both players must be registered, and play from the usual start."),
  ILLEGAL_POSITION(422, "The position cannot be played."),
  ILLEGAL_STEP(422, "The pawn cannot go to that square."),
  WALL_OVERLAPS(422, "The wall overlaps another."),
  WALL_CROSSES(422, "The wall crosses another."),
  WALL_BLOCKS_PATH(422, "The wall would leave a pawn no path to its goal."),
  NO_WALLS_LEFT(422, "The player has no walls left."),
  OFF_BOARD(422, "The square or the wall is not on the board."),
  TOO_MANY_GAMES(429, "The caller has too many games open."),
  TOO_MANY_IMPORTS(429, "The caller keeps as many imported games as is allowed."),
  TOO_MANY_STREAMS(429, "The caller has too many streams or subscriptions open."),
  ENGINE_BUSY(503, "The engine has too much to do: retry after Retry-After seconds.");

  private final int status;
  private final String meaning;

  GameError(int status, String meaning) {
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
