package org.quoridor.game.history;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameSummary;
import org.quoridor.platform.api.Page;

/** What is going on, for a front page. */
@Path("/api/v1/games/highlights")
@Tag(name = "History")
public class HighlightResource {
  private final HighlightService highlights;
  private final CallerViews views;

  HighlightResource(HighlightService highlights, CallerViews views) {
    this.highlights = highlights;
    this.views = views;
  }

  /** The public games most worth showing. */
  public record Highlights(
      @Schema(description = "Up to three of the 20 newest: live before daily, then the best rated.")
          List<GameSummary> playing,
      @Schema(description = "Up to three, the last to end first.") List<GameSummary> recent,
      @Schema(
              description =
                  "Begun in the last 7 days, private ones too. From 1,000 on it may be 30 s old.")
          long gamesThisWeek) {}

  @GET
  @PermitAll
  @Operation(summary = "Get the games for a front page")
  public Highlights getHighlights() {
    return new Highlights(
        summaries(highlights.playing()),
        summaries(highlights.recent()),
        highlights.gamesThisWeek());
  }

  private List<GameSummary> summaries(List<GameState> games) {
    return views.of(new Page<>(games, null)).items();
  }
}
