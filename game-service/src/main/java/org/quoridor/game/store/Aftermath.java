package org.quoridor.game.store;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What can still change once a game is over.
 *
 * @param rematchOffers the seats that want to play again
 */
public record Aftermath(
    @Nullable Instant endedAt,
    List<Integer> rematchOffers,
    @Nullable UUID rematchGameId,
    boolean voided) {

  static final Aftermath NONE = new Aftermath(null, List.of(), null, false);

  public Aftermath withRematch(List<Integer> offers, @Nullable UUID gameId) {
    return new Aftermath(endedAt, List.copyOf(offers), gameId, voided);
  }

  public Aftermath asVoided() {
    return new Aftermath(endedAt, rematchOffers, rematchGameId, true);
  }
}
