package org.quoridor.game.view;

import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import org.quoridor.contracts.Player;
import org.quoridor.game.domain.GameState;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.auth.Caller;

/** Builds game views for the caller of the current request. */
@RequestScoped
public class CallerViews {
  private final GameViews views;
  private final Caller caller;
  private final String baseUrl;

  CallerViews(GameViews views, Caller caller, HttpServerRequest request, PlatformConfig config) {
    this.views = views;
    this.caller = caller;
    this.baseUrl = config.baseUrl(request);
  }

  public Viewer viewer() {
    return new Viewer(caller.optional().map(Player::id).orElse(null), baseUrl);
  }

  public GameView of(GameState game) {
    return views.game(game, viewer());
  }

  public Page<GameSummary> of(Page<GameState> page) {
    return views.summaries(page, viewer());
  }
}
