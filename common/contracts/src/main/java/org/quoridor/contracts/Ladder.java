package org.quoridor.contracts;

/** Who is rated against whom. The API calls it the {@code pool}. */
public enum Ladder {
  PEOPLE,
  BOTS;

  public static Ladder of(Player player) {
    return player.bot() ? BOTS : PEOPLE;
  }
}
