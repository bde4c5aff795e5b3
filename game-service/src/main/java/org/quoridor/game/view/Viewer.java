package org.quoridor.game.view;

import io.vertx.core.http.HttpServerRequest;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.store.StoredGame;

/**
 * Whom a game is shown to.
 *
 * @param baseUrl how they reach the server, for links
 */
public record Viewer(@Nullable UUID player, String baseUrl) {
  private static final Viewer SPECTATOR = new Viewer(null, "");

  private static final Optional<String> PUBLIC_URL =
      ConfigProvider.getConfig()
          .getOptionalValue("quoridor.public-url", String.class)
          .map(url -> url.replaceFirst("/+$", ""));

  public static Viewer of(@Nullable UUID player, HttpServerRequest request) {
    return new Viewer(
        player, PUBLIC_URL.orElseGet(() -> request.scheme() + "://" + request.authority()));
  }

  /** This viewer, or a nameless one if that would see the same of the game. */
  public Viewer as(StoredGame game) {
    return seatedIn(game) ? this : SPECTATOR;
  }

  boolean seatedIn(StoredGame game) {
    return player != null && game.players().contains(player);
  }
}
