package org.quoridor.game.domain;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The state of a finished game's rematch.
 *
 * @param offers the seats that want to play again
 * @param rated all of them asked for a rated game
 * @param offeredAt when the first of the open offers was made
 * @param gameId the rematch, once it is agreed
 * @param declinedBy the seat that turned the last offer down
 * @param lapsed the last offer expired, or its maker went away or started another game
 */
public record Rematch(
    List<Integer> offers,
    boolean rated,
    @Nullable Instant offeredAt,
    @Nullable UUID gameId,
    @Nullable Integer declinedBy,
    boolean lapsed) {
  public static final Rematch NONE = new Rematch(List.of(), false, null, null, null, false);
  static final Rematch LAPSED = new Rematch(List.of(), false, null, null, null, true);

  static Rematch offered(List<Integer> offers, boolean rated, @Nullable Instant at) {
    return new Rematch(offers, rated, at, null, null, false);
  }

  static Rematch agreed(List<Integer> offers, boolean rated, UUID gameId) {
    return new Rematch(offers, rated, null, gameId, null, false);
  }

  static Rematch declined(int seat) {
    return new Rematch(List.of(), false, null, null, seat, false);
  }

  public boolean open() {
    return !offers.isEmpty() && gameId == null;
  }
}
