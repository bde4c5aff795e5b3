package org.quoridor.engine.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;

/**
 * Solves a position outright, to check {@link WinProver}. It shares no code with the engine: for
 * each set of walls that can still arise, it works out every placing of the two pawns, backwards
 * from the won ones.
 */
public final class EndgameTables {
  private static final int SIDE = 9;
  private static final int SQUARES = SIDE * SIDE;
  private static final int STATES = 2 * SQUARES * SQUARES;
  private static final int[] OFFSETS = {SIDE, 1, -SIDE, -1};
  private static final byte WIN = 1;
  private static final byte LOSS = -1;
  private static final byte UNUSED = 2;

  private final Map<List<Object>, Table> tables = new HashMap<>();

  /** For an open state, the best value of placing a wall; UNUSED for any other. */
  private final byte[] byWall = new byte[STATES];

  private final int[] solved = new int[STATES];
  private final int[] targets = new int[5];
  private int solvedCount;

  /**
   * 1 if the player to move wins with best play, -1 if they lose, and 0 if neither can force a win.
   */
  public int valueOf(Position position) {
    Set<String> walls = position.walls().stream().map(Object::toString).collect(Collectors.toSet());
    return table(walls, position.wallsLeft(0), position.wallsLeft(1))
        .values[
        state(
            position.turn(),
            square(position, position.turn()),
            square(position, 1 - position.turn()))];
  }

  private static int square(Position position, int seat) {
    Square at = position.pawn(seat).orElseThrow();
    return at.rank() * SIDE + at.file();
  }

  private static int state(int seat, int own, int other) {
    return (seat * SQUARES + own) * SQUARES + other;
  }

  private static boolean onGoal(int seat, int square) {
    return square / SIDE == (seat == 0 ? SIDE - 1 : 0);
  }

  private Table table(Set<String> walls, int first, int second) {
    List<Object> key = List.of(String.join("", new TreeSet<>(walls)), first, second);
    Table known = tables.get(key);
    if (known == null) {
      known = new Table(walls);
      known.solve(first, second);
      tables.put(key, known);
    }
    return known;
  }

  private final class Table {
    final Set<String> walls;
    final boolean[][] open = new boolean[4][SQUARES];
    final boolean[][] hasPath = new boolean[2][SQUARES];
    final byte[] values = new byte[STATES];

    Table(Set<String> walls) {
      this.walls = walls;
      for (int at = 0; at < SQUARES; at++) {
        open[0][at] = at / SIDE < SIDE - 1;
        open[1][at] = at % SIDE < SIDE - 1;
        open[2][at] = at / SIDE > 0;
        open[3][at] = at % SIDE > 0;
      }
      for (String wall : walls) {
        int corner = (wall.charAt(1) - '1') * SIDE + wall.charAt(0) - 'a';
        int across = wall.endsWith("h") ? 0 : 1;
        for (int at : new int[] {corner, corner + OFFSETS[1 - across]}) {
          open[across][at] = false;
          open[across + 2][at + OFFSETS[across]] = false;
        }
      }
      for (int file = 0; file < SIDE; file++) {
        flood(0, SQUARES - SIDE + file);
        flood(1, file);
      }
    }

    void flood(int seat, int at) {
      if (!hasPath[seat][at]) {
        hasPath[seat][at] = true;
        for (int way = 0; way < 4; way++) {
          if (open[way][at]) {
            flood(seat, at + OFFSETS[way]);
          }
        }
      }
    }

    int steps(int own, int other, int[] targets) {
      int count = 0;
      for (int way = 0; way < 4; way++) {
        if (open[way][own] && own + OFFSETS[way] != other) {
          targets[count++] = own + OFFSETS[way];
        } else if (open[way][own] && open[way][other]) {
          targets[count++] = other + OFFSETS[way];
        } else if (open[way][own]) {
          for (int side = 1 - way % 2; side < 4; side += 2) {
            if (open[side][other]) {
              targets[count++] = other + OFFSETS[side];
            }
          }
        }
      }
      return count;
    }

    List<Table> afterEachWall(int first, int second) {
      List<Table> next = new ArrayList<>();
      for (char file = 'a'; file <= 'h'; file++) {
        for (char rank = '1'; rank <= '8'; rank++) {
          String at = "" + file + rank;
          List<List<String>> clashes =
              List.of(
                  List.of(
                      at + "h",
                      at + "v",
                      (char) (file - 1) + "" + rank + "h",
                      (char) (file + 1) + "" + rank + "h"),
                  List.of(
                      at + "v",
                      at + "h",
                      "" + file + (char) (rank - 1) + "v",
                      "" + file + (char) (rank + 1) + "v"));
          for (List<String> clash : clashes) {
            if (clash.stream().noneMatch(walls::contains)) {
              Set<String> more = new HashSet<>(walls);
              more.add(clash.get(0));
              next.add(table(more, first, second));
            }
          }
        }
      }
      return next;
    }

    void solve(int first, int second) {
      List<List<Table>> walled =
          List.of(
              first > 0 ? afterEachWall(first - 1, second) : List.of(),
              second > 0 ? afterEachWall(first, second - 1) : List.of());
      solvedCount = 0;
      for (int state = 0; state < STATES; state++) {
        int seat = state / SQUARES / SQUARES;
        int own = state / SQUARES % SQUARES;
        int other = state % SQUARES;
        byWall[state] = UNUSED;
        if (own == other || !hasPath[seat][own] || !hasPath[1 - seat][other] || onGoal(seat, own)) {
          continue;
        }
        int best = onGoal(1 - seat, other) ? LOSS : bestWall(walled.get(seat), seat, own, other);
        if (best == WIN || onGoal(1 - seat, other)) {
          settle(state, best);
        } else {
          byWall[state] = (byte) best;
        }
      }
      for (int next = 0; next < solvedCount; next++) {
        int seat = solved[next] / SQUARES / SQUARES;
        int own = solved[next] / SQUARES % SQUARES;
        int other = solved[next] % SQUARES;
        // The other pawn came from beside its square, or by a jump from beside this one's.
        for (int way = 0; way < 4; way++) {
          if (open[way][other]) {
            int from = other + OFFSETS[way];
            if (from != own) {
              reconsider(1 - seat, from, own);
            }
            for (int side = 0; from == own && side < 4; side++) {
              if (open[side][own]) {
                reconsider(1 - seat, own + OFFSETS[side], own);
              }
            }
          }
        }
      }
    }

    int bestWall(List<Table> options, int seat, int own, int other) {
      int best = LOSS;
      for (int i = 0; i < options.size() && best != WIN; i++) {
        Table next = options.get(i);
        if (next.hasPath[seat][own] && next.hasPath[1 - seat][other]) {
          best = Math.max(best, -next.values[state(1 - seat, other, own)]);
        }
      }
      return best;
    }

    void reconsider(int seat, int own, int other) {
      int state = state(seat, own, other);
      int best = byWall[state];
      if (best != UNUSED) {
        for (int step = steps(own, other, targets) - 1; step >= 0; step--) {
          best = Math.max(best, -values[state(1 - seat, other, targets[step])]);
        }
        if (best != 0) {
          settle(state, best);
        }
      }
    }

    void settle(int state, int value) {
      values[state] = (byte) value;
      byWall[state] = UNUSED;
      solved[solvedCount++] = state;
    }
  }
}
