package org.quoridor.game.view;

import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import org.quoridor.common.api.Page;
import org.quoridor.common.auth.Caller;
import org.quoridor.common.players.Player;
import org.quoridor.game.store.StoredGame;

/** Shows games to whoever is making the current request. */
@RequestScoped
public class CallerViews {
  private final Views views;
  private final Caller caller;
  private final HttpServerRequest request;

  CallerViews(Views views, Caller caller, HttpServerRequest request) {
    this.views = views;
    this.caller = caller;
    this.request = request;
  }

  public Viewer viewer() {
    return Viewer.of(caller.optional().map(Player::id).orElse(null), request);
  }

  public GameView of(StoredGame game) {
    return views.game(game, viewer());
  }

  public Page<GameSummary> of(Page<StoredGame> page) {
    return views.summaries(page, viewer());
  }
}
