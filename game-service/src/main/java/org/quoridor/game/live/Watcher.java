package org.quoridor.game.live;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.auth.AccessToken;
import org.quoridor.game.view.Viewer;

/** One connection to one game. */
final class Watcher {
  final UUID game;
  final Line line;
  final boolean wantsLegalMoves;
  final String address;
  final Instant connectedAt;
  private final String baseUrl;

  /** Set by the connection's own reader, so that the message after an auth is judged by it. */
  volatile @Nullable AccessToken token;

  /**
   * The player whom this connection counts as present, if any. Only the doorman's thread uses it.
   */
  @Nullable UUID present;

  volatile boolean gone;

  Watcher(
      UUID game, Line line, boolean wantsLegalMoves, String address, String baseUrl, Instant now) {
    this.game = game;
    this.line = line;
    this.wantsLegalMoves = wantsLegalMoves;
    this.address = address;
    this.baseUrl = baseUrl;
    this.connectedAt = now;
  }

  Optional<UUID> player() {
    return Optional.ofNullable(token).map(it -> it.issuedTo().id());
  }

  Viewer viewer() {
    return new Viewer(player().orElse(null), baseUrl);
  }
}
