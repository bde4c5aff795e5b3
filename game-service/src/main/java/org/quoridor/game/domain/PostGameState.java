package org.quoridor.game.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.VoidState;

/** What can still change once a game is over. */
public record PostGameState(@Nullable Instant endedAt, Rematch rematch, VoidState voidState) {
  static final PostGameState NONE = new PostGameState(null, Rematch.NONE, VoidState.NEVER_VOIDED);

  public boolean voided() {
    return voidState.voided();
  }

  PostGameState with(Rematch next) {
    return new PostGameState(endedAt, next, voidState);
  }

  PostGameState with(VoidState next) {
    return new PostGameState(endedAt, rematch, next);
  }
}
