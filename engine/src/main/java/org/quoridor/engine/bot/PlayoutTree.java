package org.quoridor.engine.bot;

/** The Monte Carlo search tree, in parallel arrays. A node is an index. */
final class PlayoutTree {
  static final int ROOT = 0;

  private static final int CAPACITY = 100_000;
  private static final double EXPLORATION = 2;

  /** Each node starts with one virtual visit at this win rate. */
  private static final double PRIOR_WIN_RATE = 0.35;

  private final int[] moves = new int[CAPACITY];
  private final float[] weights = new float[CAPACITY];
  private final int[] visits = new int[CAPACITY];
  private final int[] wins = new int[CAPACITY];
  private final int[] firstChild = new int[CAPACITY];
  private final int[] children = new int[CAPACITY];
  private int size;

  void clear() {
    size = 0;
    append(0, 0);
  }

  boolean hasRoomFor(int nodes) {
    return size + nodes <= CAPACITY;
  }

  /** Adds a child with its prior. A node's children must be added consecutively. */
  void add(int parent, int move, float weight) {
    if (children[parent]++ == 0) {
      firstChild[parent] = size;
    }
    append(move, weight);
  }

  private void append(int move, float weight) {
    moves[size] = move;
    weights[size] = weight;
    visits[size] = 0;
    wins[size] = 0;
    children[size++] = 0;
  }

  int move(int node) {
    return moves[node];
  }

  int visits(int node) {
    return visits[node];
  }

  int children(int node) {
    return children[node];
  }

  /** Counts a playout through the node, and whether the maker of its move won. */
  void record(int node, boolean won) {
    visits[node]++;
    wins[node] += won ? 1 : 0;
  }

  /** Selects a child by PUCT: a high win rate, or few visits for its prior. */
  int select(int node) {
    int first = firstChild[node];
    int end = first + children[node];
    double allWeights = 0;
    for (int child = first; child < end; child++) {
      allWeights += weights[child];
    }
    double exploration = EXPLORATION * Math.sqrt(visits[node] + 1) / allWeights;
    int best = first;
    double bestValue = 0;
    for (int child = first; child < end; child++) {
      double value =
          (wins[child] + PRIOR_WIN_RATE + exploration * weights[child]) / (visits[child] + 1);
      if (value > bestValue) {
        bestValue = value;
        best = child;
      }
    }
    return best;
  }

  int mostVisited(int node) {
    int best = firstChild[node];
    for (int child = best; child < firstChild[node] + children[node]; child++) {
      if (visits[child] > visits[best]) {
        best = child;
      }
    }
    return best;
  }
}
