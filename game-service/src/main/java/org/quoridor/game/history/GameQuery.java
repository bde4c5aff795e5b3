package org.quoridor.game.history;

import jakarta.ws.rs.QueryParam;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Mode;
import org.quoridor.engine.game.Status;
import org.quoridor.game.store.GameSearch;
import org.quoridor.platform.api.WireFormat;

/** The query parameters that choose games. */
public record GameQuery(
    @QueryParam("player") @Parameter(description = "A username.") @Nullable String player,
    @QueryParam("status") @Schema(enumeration = {"waiting", "playing", "finished", "aborted"})
        @Nullable String status,
    @QueryParam("mode") @Schema(enumeration = {"classic", "center", "race"}) @Nullable String mode,
    @QueryParam("size") @Nullable Integer size,
    @QueryParam("players") @Nullable Integer players,
    @QueryParam("rated") @Nullable Boolean rated) {

  GameSearch.Filter filter(@Nullable UUID playerId, boolean withPrivate) {
    return new GameSearch.Filter(
        playerId,
        withPrivate,
        status == null ? null : WireFormat.parse(Status.class, "status", status),
        mode == null ? null : WireFormat.parse(Mode.class, "mode", mode),
        size,
        players,
        rated);
  }
}
