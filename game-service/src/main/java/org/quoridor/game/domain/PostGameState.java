package org.quoridor.game.domain;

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
public record PostGameState(
    @Nullable Instant endedAt,
    List<Integer> rematchOffers,
    @Nullable UUID rematchGameId,
    @Nullable Integer rematchDeclinedBy,
    boolean voided) {

  static final PostGameState NONE = new PostGameState(null, List.of(), null, null, false);

  public PostGameState withRematch(List<Integer> offers, @Nullable UUID gameId) {
    return new PostGameState(endedAt, List.copyOf(offers), gameId, null, voided);
  }

  public PostGameState asVoided() {
    return new PostGameState(endedAt, rematchOffers, rematchGameId, rematchDeclinedBy, true);
  }

  public PostGameState withRematchDeclined(int seat) {
    return new PostGameState(endedAt, List.of(), null, seat, voided);
  }
}
