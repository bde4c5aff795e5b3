package org.quoridor.engine.bot;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;

/**
 * Monte Carlo tree search for three or four players, each playing for their own win. Unlike {@link
 * BestReplySearch} it lets rivals wall each other, so it gets stronger with more time.
 */
final class PlayoutSearch {
  /** Played even if time is up: about 2 ms. */
  private static final int MIN_PLAYOUTS = 200;

  private static final int POLL_INTERVAL = 16;
  private static final int VISITS_BEFORE_EXPANSION = 8;
  private static final int MAX_DEPTH = SearchState.MAX_PLY / 2;

  // Priors, relative to 1 for a wall that costs the leading rival a step. With a lower prior for a
  // step forward, the variance of a few playouts wastes walls.
  private static final float STEP_FORWARD = 30;
  private static final float OTHER_STEP = 0.3f;

  private final SearchState state;
  private final Board board;
  private final PlayoutTree tree;
  private final Playout playout;
  private final int[] steps = new int[Board.MAX_STEPS];
  private final int[] distances;

  PlayoutSearch(Workspace space, long seed) {
    state = space.state;
    board = state.board();
    tree = space.tree;
    playout = new Playout(state, new SplittableRandom(seed));
    distances = new int[board.players()];
  }

  static boolean applies(Position position) {
    List<Integer> seats = position.seatsInTurnOrder();
    return seats.size() > 2 && seats.stream().anyMatch(seat -> position.wallsLeft(seat) > 0);
  }

  /** The code of the best of the options, of which there must be one. */
  int choose(List<RootMove> options, int playouts, BooleanSupplier timeUp) {
    int toGo = state.distance(board.turn());
    List<RootMove> wins = options.stream().filter(option -> option.gain() == toGo).toList();
    if (!wins.isEmpty()) {
      return wins.get(0).move();
    }
    List<RootMove> safe = RootMoves.keep(options, option -> !letsTheNextWin(option.move()));
    tree.clear();
    safe.forEach(option -> offer(PlayoutTree.ROOT, option.move()));
    if (tree.children(PlayoutTree.ROOT) == 0) {
      return safe.get(0).move();
    }
    for (int played = 0; played < playouts && tree.children(PlayoutTree.ROOT) > 1; played++) {
      if (played >= MIN_PLAYOUTS && played % POLL_INTERVAL == 0 && timeUp.getAsBoolean()) {
        break;
      }
      winnerAfter(PlayoutTree.ROOT);
      tree.record(PlayoutTree.ROOT, false);
      while (state.ply() > 0) {
        state.undo();
      }
    }
    return tree.move(tree.mostVisited(PlayoutTree.ROOT));
  }

  private boolean letsTheNextWin(int move) {
    state.play(move);
    int next = board.turn();
    boolean wins = false;
    for (int i = board.steps(steps) - 1; i >= 0; i--) {
      state.play(steps[i]);
      wins |= state.distance(next) == 0;
      state.undo();
    }
    state.undo();
    return wins;
  }

  private int winnerAfter(int node) {
    if (tree.children(node) == 0) {
      if (tree.visits(node) < VISITS_BEFORE_EXPANSION
          || state.ply() >= MAX_DEPTH
          || !tree.hasRoomFor(MoveCode.COUNT)) {
        return playout.winner();
      }
      expand(node);
    }
    int mover = board.turn();
    int child = tree.select(node);
    state.play(tree.move(child));
    int winner = state.distance(mover) == 0 ? mover : winnerAfter(child);
    tree.record(child, winner == mover);
    return winner;
  }

  private void expand(int node) {
    for (int i = board.steps(steps) - 1; i >= 0; i--) {
      offer(node, steps[i]);
    }
    if (board.wallsLeft(board.turn()) > 0) {
      offerWalls(node, true);
      offerWalls(node, false);
    }
    if (tree.children(node) == 0) {
      offer(node, MoveCode.PASS);
    }
  }

  private void offerWalls(int node, boolean horizontal) {
    for (long slots = state.slotsAcrossRivals(horizontal); slots != 0; slots &= slots - 1) {
      offer(node, MoveCode.wall(Long.numberOfTrailingZeros(slots), horizontal));
    }
  }

  /**
   * Adds a step, or a legal wall that hinders a rival. Hindering the leader gets a higher prior.
   */
  private void offer(int node, int move) {
    int mover = board.turn();
    int own = state.distance(mover);
    int lead = Integer.MAX_VALUE;
    for (int rival = board.seatAfter(mover); rival != mover; rival = board.seatAfter(rival)) {
      distances[rival] = state.distance(rival);
      lead = Math.min(lead, distances[rival]);
    }
    if (!state.play(move)) {
      return;
    }
    int gain = own - state.distance(mover);
    float harm = 0;
    for (int rival = board.seatAfter(mover); rival != mover; rival = board.seatAfter(rival)) {
      harm += (state.distance(rival) - distances[rival]) / (1f + distances[rival] - lead);
    }
    state.undo();
    if (!MoveCode.isWall(move)) {
      tree.add(node, move, gain > 0 ? STEP_FORWARD * gain : OTHER_STEP);
    } else if (harm > 0) {
      tree.add(node, move, harm / (1 - gain));
    }
  }
}
