package org.quoridor.engine.bot;

import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;

/**
 * Best-reply search for three or four players. Between two turns of the searching seat, at most one
 * rival places a wall against it, and the others step forward. That is less pessimistic than
 * paranoid search, and narrow enough to see several rounds ahead. Scores are the searching seat's.
 */
final class BestReplySearch implements Search {
  /** The value of a wall in hand. In self-play, a lower value wastes walls. */
  private static final int WALL = 120;

  /** The leading rival counts this many times as much as the average one. */
  private static final int LEADER_WEIGHT = 2;

  /** Late move reduction: moves after this many are first searched one round less deep. */
  private static final int EARLY_MOVES = 4;

  private final Workspace space;
  private final SearchState state;
  private final Board board;
  private final SearchBudget budget;
  private final int self;
  private final int seats;

  BestReplySearch(Workspace space, int seats, SearchBudget budget) {
    this.space = space;
    this.state = space.state;
    this.board = state.board();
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
    int ply = state.ply();
    space.pv.clear(ply);
    if (state.distance(lastMover) == 0) {
      return lastMover == self ? Score.WIN - ply : ply - Score.WIN;
    }
    if (depth <= 0) {
      return lead();
    }
    boolean own = board.turn() == self;
    long key = walled && !own ? ~state.key() : state.key();
    long entry = space.table.find(key);
    if (beta - alpha == 1 && TranspositionTable.allowsCutoff(entry, depth, ply, beta)) {
      return TranspositionTable.score(entry, ply);
    }
    MovePicker moves = space.movePicker();
    moves.startWithSteps(TranspositionTable.move(entry));
    if (board.wallsLeft(board.turn()) > 0 && (own || !walled)) {
      moves.addWalls(cuttingSlots(true), true, MovePicker.CUTTING);
      moves.addWalls(cuttingSlots(false), false, MovePicker.CUTTING);
    }
    return tryMoves(moves, key, depth, alpha, beta, walled && !own);
  }

  private int tryMoves(MovePicker moves, long key, int depth, int alpha, int beta, boolean walled) {
    int mover = board.turn();
    // The window and the best score are negated for a rival, and negated back at the end.
    int side = mover == self ? 1 : -1;
    int floor = side > 0 ? alpha : -beta;
    int ceiling = side > 0 ? beta : -alpha;
    int best = -Score.INFINITE;
    int bestMove = MoveCode.NONE;
    int tried = 0;
    for (int move = moves.next(); move != MoveCode.NONE; move = moves.next()) {
      if (!playUnlessPruned(move)) {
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
      state.undo();
      if (budget.exhausted()) {
        return 0;
      }
      best = Math.max(best, score);
      if (score > floor) {
        floor = score;
        bestMove = move;
        space.pv.extend(state.ply(), move);
      }
      if (score >= ceiling) {
        moves.recordCutoff(depth);
        break;
      }
    }
    if (tried == 0) {
      return skipTurn(depth, alpha, beta, walled);
    }
    space.table.store(key, bestMove, depth, state.ply(), side * best, alpha, beta);
    return side * best;
  }

  /** The score of the move just made, with the window and the result on its maker's side. */
  private int reply(int mover, int depth, int floor, int ceiling, boolean walled) {
    return mover == self
        ? search(mover, depth - 1, floor, ceiling, walled)
        : -search(mover, depth - 1, -ceiling, -floor, walled);
  }

  // A pawn with no step forward skips its turn. That may not be a legal pass, so the principal
  // variation ends here.
  private int skipTurn(int depth, int alpha, int beta, boolean walled) {
    int mover = board.turn();
    state.play(MoveCode.PASS);
    int score = search(mover, depth - 1, alpha, beta, walled);
    state.undo();
    return score;
  }

  /** Makes the move if it is a wall that hinders, a rival's step forward, or any own step. */
  private boolean playUnlessPruned(int move) {
    int mover = board.turn();
    int distance = state.distance(mover);
    int hindered = targetDistance(mover);
    if (!state.play(move)) {
      return false;
    }
    boolean useful =
        MoveCode.isWall(move)
            ? targetDistance(mover) > hindered
            : mover == self || state.distance(mover) < distance;
    if (!useful) {
      state.undo();
    }
    return useful;
  }

  /** The total distance to goal of the mover's opponents. */
  private int targetDistance(int mover) {
    if (mover != self) {
      return state.distance(self);
    }
    int sum = 0;
    for (int rival = board.seatAfter(self); rival != self; rival = board.seatAfter(rival)) {
      sum += state.distance(rival);
    }
    return sum;
  }

  private long cuttingSlots(boolean horizontal) {
    return board.turn() == self
        ? state.slotsAcrossRivals(horizontal)
        : state.route(self).cuts(horizontal) & board.freeSlots(horizontal);
  }

  private int lead() {
    int own = 0;
    int leader = Integer.MIN_VALUE;
    int sum = 0;
    int seat = board.turn();
    for (int wait = 0; wait < seats; wait++, seat = board.seatAfter(seat)) {
      int standing =
          WALL * board.wallsLeft(seat)
              - Score.STEP * state.distance(seat)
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
