package org.quoridor.engine.bot;

/** The moves that a playout search has tried, and how they fared. A node is an index. */
final class Tree {
  static final int ROOT = 0;

  private static final int CAPACITY = 100_000;
  private static final double EXPLORATION = 2;

  /** A move begins with one imagined visit, which it won by this share. */
  private static final double HOPE = 0.35;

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

  /** Adds a move with its weight among its siblings, which must all be added in a row. */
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

  /** The child to try next: one that wins often, or has been tried little for its weight. */
  int mostPromising(int node) {
    int first = firstChild[node];
    int end = first + children[node];
    double allWeights = 0;
    for (int child = first; child < end; child++) {
      allWeights += weights[child];
    }
    double urge = EXPLORATION * Math.sqrt(visits[node] + 1) / allWeights;
    int best = first;
    double bestPromise = 0;
    for (int child = first; child < end; child++) {
      double promise = (wins[child] + HOPE + urge * weights[child]) / (visits[child] + 1);
      if (promise > bestPromise) {
        bestPromise = promise;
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
