package org.quoridor.engine.bot;

import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;

/**
 * Best-reply search for three or four players. Between two turns of the searching seat, at most one
 * rival places a wall against it, and the others walk on. That is less timid than expecting all of
 * them to gang up, and narrow enough to see several rounds ahead. Scores are the searching seat's.
 */
final class CrowdSearch implements Search {
  /** What a wall in hand is worth. In self-play, a low price squanders them. */
  private static final int WALL = 120;

  /** The leading rival counts this many times as much as the average one. */
  private static final int LEADER_WEIGHT = 2;

  /** Walls after so many moves are first searched a round less deep. */
  private static final int EARLY_MOVES = 4;

  private final Workspace space;
  private final Walk walk;
  private final Board board;
  private final Budget budget;
  private final int self;
  private final int seats;

  CrowdSearch(Workspace space, int seats, Budget budget) {
    this.space = space;
    this.walk = space.walk;
    this.board = walk.board();
    this.budget = budget;
    this.self = board.turn();
    this.seats = seats;
  }

  @Override
  public int afterFirstMove(int depth, int alpha, int beta) {
    return search(self, depth, alpha, beta, false);
  }

  /** {@code walled} says whether a rival has placed a wall since the searching seat moved. */
  private int search(int lastMover, int depth, int alpha, int beta, boolean walled) {
    budget.countNode();
    int ply = walk.ply();
    space.lines.clear(ply);
    if (walk.distance(lastMover) == 0) {
      return lastMover == self ? Score.WIN - ply : ply - Score.WIN;
    }
    if (depth <= 0) {
      return lead();
    }
    boolean own = board.turn() == self;
    long key = walled && !own ? ~walk.key() : walk.key();
    long entry = space.table.find(key);
    if (beta - alpha == 1 && Table.settles(entry, depth, ply, beta)) {
      return Table.score(entry, ply);
    }
    Candidates moves = space.candidates();
    moves.startWithSteps(Table.move(entry));
    if (board.wallsLeft(board.turn()) > 0 && (own || !walled)) {
      moves.addWalls(cuttingSlots(true), true, Candidates.CUTTING);
      moves.addWalls(cuttingSlots(false), false, Candidates.CUTTING);
    }
    return tryMoves(moves, key, depth, alpha, beta, walled && !own);
  }

  private int tryMoves(Candidates moves, long key, int depth, int alpha, int beta, boolean walled) {
    int mover = board.turn();
    // The window and the best score are turned to the mover's side, and back at the end.
    int side = mover == self ? 1 : -1;
    int floor = side > 0 ? alpha : -beta;
    int ceiling = side > 0 ? beta : -alpha;
    int best = -Score.INFINITE;
    int bestMove = MoveCode.NONE;
    int tried = 0;
    for (int move = moves.next(); move != MoveCode.NONE; move = moves.next()) {
      if (!playIfPurposeful(move)) {
        continue;
      }
      boolean nowWalled = walled || (side < 0 && MoveCode.isWall(move));
      int score = floor + 1;
      if (tried++ >= EARLY_MOVES && depth > seats) {
        score = reply(mover, depth - seats, floor, floor + 1, nowWalled);
      }
      if (score > floor) {
        score = reply(mover, depth, floor, ceiling, nowWalled);
      }
      walk.undo();
      if (budget.spent()) {
        return 0;
      }
      best = Math.max(best, score);
      if (score > floor) {
        floor = score;
        bestMove = move;
        space.lines.extend(walk.ply(), move);
      }
      if (score >= ceiling) {
        moves.refuted(depth);
        break;
      }
    }
    if (tried == 0) {
      return waitATurn(depth, alpha, beta, walled);
    }
    space.table.store(key, bestMove, depth, walk.ply(), side * best, alpha, beta);
    return side * best;
  }

  /** The score of the move just made, with the window and the result on its maker's side. */
  private int reply(int mover, int depth, int floor, int ceiling, boolean walled) {
    return mover == self
        ? search(mover, depth - 1, floor, ceiling, walled)
        : -search(mover, depth - 1, -ceiling, -floor, walled);
  }

  // A pawn with no step forward loses a turn. That need not be a legal pass, so the line ends here.
  private int waitATurn(int depth, int alpha, int beta, boolean walled) {
    int mover = board.turn();
    walk.play(MoveCode.PASS);
    int score = search(mover, depth - 1, alpha, beta, walled);
    walk.undo();
    return score;
  }

  /** Makes the move if it is a wall that hinders, a rival's step forward, or any own step. */
  private boolean playIfPurposeful(int move) {
    int mover = board.turn();
    int distance = walk.distance(mover);
    int hindered = targetDistance(mover);
    if (!walk.play(move)) {
      return false;
    }
    boolean purposeful =
        MoveCode.isWall(move)
            ? targetDistance(mover) > hindered
            : mover == self || walk.distance(mover) < distance;
    if (!purposeful) {
      walk.undo();
    }
    return purposeful;
  }

  /** The steps that those whom the mover plays against have to go, added up. */
  private int targetDistance(int mover) {
    if (mover != self) {
      return walk.distance(self);
    }
    int sum = 0;
    for (int rival = board.seatAfter(self); rival != self; rival = board.seatAfter(rival)) {
      sum += walk.distance(rival);
    }
    return sum;
  }

  private long cuttingSlots(boolean horizontal) {
    return board.turn() == self
        ? walk.slotsAcrossRivals(horizontal)
        : walk.route(self).cuts(horizontal) & board.freeSlots(horizontal);
  }

  private int lead() {
    int own = 0;
    int leader = Integer.MIN_VALUE;
    int sum = 0;
    int seat = board.turn();
    for (int wait = 0; wait < seats; wait++, seat = board.seatAfter(seat)) {
      int standing =
          WALL * board.wallsLeft(seat)
              - Score.STEP * walk.distance(seat)
              - Score.STEP * wait / seats;
      if (seat == self) {
        own = standing;
      } else {
        leader = Math.max(leader, standing);
        sum += standing;
      }
    }
    return Score.estimate(own - (LEADER_WEIGHT * leader + sum / (seats - 1)) / (LEADER_WEIGHT + 1));
  }
}
