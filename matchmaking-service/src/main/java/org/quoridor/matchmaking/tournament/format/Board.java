package org.quoridor.matchmaking.tournament.format;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Two players in their seats.
 *
 * @param second null for a bye
 */
public record Board(Contestant first, @Nullable Contestant second) {
  /** Whoever is more due the first seat gets it. Between equals it is drawn by lot. */
  static Board seating(Contestant one, Contestant other, Random random) {
    int due = Integer.compare(one.seatPreference(), other.seatPreference());
    return due > 0 || (due == 0 && random.nextBoolean())
        ? new Board(one, other)
        : new Board(other, one);
  }
}
