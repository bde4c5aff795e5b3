package org.quoridor.game.view;

import io.vertx.core.http.HttpServerRequest;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.GameConfig;
import org.quoridor.game.domain.GameState;

/**
 * Whom a game is shown to.
 *
 * @param baseUrl how they reach the server, for links
 */
public record Viewer(@Nullable UUID player, String baseUrl) {
  private static final Viewer SPECTATOR = new Viewer(null, "");

  /** The base URL by which the request's client reaches the server. */
  public static String baseUrl(HttpServerRequest request, GameConfig config) {
    return config
        .publicUrl()
        .map(url -> url.replaceFirst("/+$", ""))
        .orElseGet(() -> request.scheme() + "://" + request.authority());
  }

  /** This viewer if seated, else SPECTATOR, so that all spectators share one encoding. */
  public Viewer as(GameState game) {
    return seatedIn(game) ? this : SPECTATOR;
  }

  boolean seatedIn(GameState game) {
    return player != null && game.players().contains(player);
  }
}
