package org.quoridor.engine.bot;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;

/**
 * Monte Carlo tree search for three or four players, each playing for their own win. It sees that
 * rivals wall each other too, which {@link CrowdSearch} does not, and so it gains from more time.
 */
final class PlayoutSearch {
  /** Played whatever the time: about 2 ms. */
  private static final int LEAST_PLAYOUTS = 200;

  private static final int POLL_INTERVAL = 16;
  private static final int VISITS_BEFORE_GROWING = 8;
  private static final int MAX_DEPTH = Walk.MAX_PLY / 2;

  // Weights, against 1 for a wall that costs the leading rival a step. With less for a step
  // forward, the luck of a few playouts squanders walls.
  private static final float STEP_FORWARD = 30;
  private static final float OTHER_STEP = 0.3f;

  private final Walk walk;
  private final Board board;
  private final Tree tree;
  private final Playout playout;
  private final int[] steps = new int[Board.MAX_STEPS];
  private final int[] distances;

  PlayoutSearch(Workspace space, long seed) {
    walk = space.walk;
    board = walk.board();
    tree = space.tree;
    playout = new Playout(walk, new SplittableRandom(seed));
    distances = new int[board.players()];
  }

  static boolean applies(Position position) {
    List<Integer> seats = position.seatsInTurnOrder();
    return seats.size() > 2 && seats.stream().anyMatch(seat -> position.wallsLeft(seat) > 0);
  }

  /** The code of the best of the options, of which there must be one. */
  int choose(List<Option> options, int playouts, BooleanSupplier timeUp) {
    int toGo = walk.distance(board.turn());
    List<Option> wins = options.stream().filter(option -> option.gain() == toGo).toList();
    if (!wins.isEmpty()) {
      return wins.get(0).move();
    }
    List<Option> safe = Options.keep(options, option -> !letsTheNextWin(option.move()));
    tree.clear();
    safe.forEach(option -> offer(Tree.ROOT, option.move()));
    if (tree.children(Tree.ROOT) == 0) {
      return safe.get(0).move();
    }
    for (int played = 0; played < playouts && tree.children(Tree.ROOT) > 1; played++) {
      if (played >= LEAST_PLAYOUTS && played % POLL_INTERVAL == 0 && timeUp.getAsBoolean()) {
        break;
      }
      winnerAfter(Tree.ROOT);
      tree.record(Tree.ROOT, false);
      while (walk.ply() > 0) {
        walk.undo();
      }
    }
    return tree.move(tree.mostVisited(Tree.ROOT));
  }

  private boolean letsTheNextWin(int move) {
    walk.play(move);
    int next = board.turn();
    boolean wins = false;
    for (int i = board.steps(steps) - 1; i >= 0; i--) {
      walk.play(steps[i]);
      wins |= walk.distance(next) == 0;
      walk.undo();
    }
    walk.undo();
    return wins;
  }

  private int winnerAfter(int node) {
    if (tree.children(node) == 0) {
      if (tree.visits(node) < VISITS_BEFORE_GROWING
          || walk.ply() >= MAX_DEPTH
          || !tree.hasRoomFor(MoveCode.COUNT)) {
        return playout.winner();
      }
      grow(node);
    }
    int mover = board.turn();
    int child = tree.mostPromising(node);
    walk.play(tree.move(child));
    int winner = walk.distance(mover) == 0 ? mover : winnerAfter(child);
    tree.record(child, winner == mover);
    return winner;
  }

  private void grow(int node) {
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
    for (long slots = walk.slotsAcrossRivals(horizontal); slots != 0; slots &= slots - 1) {
      offer(node, MoveCode.wall(Long.numberOfTrailingZeros(slots), horizontal));
    }
  }

  /** Adds a step, or a legal wall that hinders someone: the nearer the lead, the weightier. */
  private void offer(int node, int move) {
    int mover = board.turn();
    int own = walk.distance(mover);
    int lead = Integer.MAX_VALUE;
    for (int rival = board.seatAfter(mover); rival != mover; rival = board.seatAfter(rival)) {
      distances[rival] = walk.distance(rival);
      lead = Math.min(lead, distances[rival]);
    }
    if (!walk.play(move)) {
      return;
    }
    int gain = own - walk.distance(mover);
    float harm = 0;
    for (int rival = board.seatAfter(mover); rival != mover; rival = board.seatAfter(rival)) {
      harm += (walk.distance(rival) - distances[rival]) / (1f + distances[rival] - lead);
    }
    walk.undo();
    if (!MoveCode.isWall(move)) {
      tree.add(node, move, gain > 0 ? STEP_FORWARD * gain : OTHER_STEP);
    } else if (harm > 0) {
      tree.add(node, move, harm / (1 - gain));
    }
  }
}
