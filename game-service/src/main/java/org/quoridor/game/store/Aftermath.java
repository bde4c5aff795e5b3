package org.quoridor.game.store;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What can still change once a game is over.
 *
 * @param rematchOffers the seats that want to play again
 * @param rematchDeclinedBy the seat that turned the last offer down
 */
public record Aftermath(
    @Nullable Instant endedAt,
    List<Integer> rematchOffers,
    @Nullable UUID rematchGameId,
    @Nullable Integer rematchDeclinedBy,
    boolean voided) {

  static final Aftermath NONE = new Aftermath(null, List.of(), null, null, false);

  public Aftermath withRematch(List<Integer> offers, @Nullable UUID gameId) {
    return new Aftermath(endedAt, List.copyOf(offers), gameId, null, voided);
  }

  public Aftermath asVoided() {
    return new Aftermath(endedAt, rematchOffers, rematchGameId, rematchDeclinedBy, true);
  }

  public Aftermath withRematchDeclined(int seat) {
    return new Aftermath(endedAt, List.of(), null, seat, voided);
  }
}
