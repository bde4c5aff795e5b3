package org.quoridor.game.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What can still change once a game is over. */
public record PostGameState(@Nullable Instant endedAt, Rematch rematch, boolean voided) {
  static final PostGameState NONE = new PostGameState(null, Rematch.NONE, false);

  PostGameState with(Rematch next) {
    return new PostGameState(endedAt, next, voided);
  }

  PostGameState asVoided() {
    return new PostGameState(endedAt, rematch, true);
  }
}
