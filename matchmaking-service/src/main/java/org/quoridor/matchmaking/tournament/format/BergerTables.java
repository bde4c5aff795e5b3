package org.quoridor.matchmaking.tournament.format;

import java.util.ArrayList;
import java.util.List;

/**
 * The rounds of a round robin, in which everyone meets everyone once and seats alternate as far as
 * they can.
 */
public final class BergerTables {
  public static final int MIN_PLAYERS = 3;
  public static final int MAX_PLAYERS = 30;

  private BergerTables() {}

  /**
   * Each round's boards, for players in the order of their numbers. With an odd number, one rests
   * in each round.
   */
  public static List<List<Board>> rounds(List<Contestant> players) {
    // The last place stays, and the others turn about it.
    int turning = players.size() - 1 + players.size() % 2;
    List<List<Board>> rounds = new ArrayList<>();
    for (int round = 0; round < turning; round++) {
      int centre = round * (turning + 1) / 2 % turning;
      List<Board> boards = new ArrayList<>();
      if (turning < players.size()) {
        Contestant last = players.get(turning);
        boards.add(
            round % 2 == 0
                ? new Board(players.get(centre), last)
                : new Board(last, players.get(centre)));
      }
      for (int offset = 1; offset <= turning / 2; offset++) {
        boards.add(
            new Board(
                players.get((centre + offset) % turning),
                players.get(Math.floorMod(centre - offset, turning))));
      }
      rounds.add(boards);
    }
    return rounds;
  }
}
