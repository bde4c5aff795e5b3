package org.quoridor.game.play;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Game;
import org.quoridor.platform.api.JsonRequest;

/** A move. */
public record MoveRequest(
    @NotNull @Schema(description = "A square, or a wall such as e3h.", examples = "e2") String move,
    @Min(0)
        @Max(Game.MOVE_LIMIT)
        @Schema(description = "The moves already played. It makes a retry safe.", examples = "0")
        @Nullable Integer ply,
    @Min(0)
        @Schema(
            description =
                "The game's `takebacks`. Without it, a move that was taken back is refused at its"
                    + " `ply`.",
            examples = "0")
        @Nullable Integer takebacks)
    implements JsonRequest {}
