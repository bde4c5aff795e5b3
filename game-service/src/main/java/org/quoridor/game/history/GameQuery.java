package org.quoridor.game.history;

import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;

/** The query parameters that choose games. One that is given twice matches either value. */
public record GameQuery(
    @QueryParam("player")
        @Parameter(description = "A username or an id.")
        @Schema(implementation = String.class)
        List<String> player,
    @QueryParam("opponent")
        @Parameter(
            description =
                "Another player in the game. Without `player`, it is the caller's opponent.")
        @Schema(implementation = String.class)
        List<String> opponent,
    @QueryParam("winner")
        @Parameter(description = "The player who won.")
        @Schema(implementation = String.class)
        List<String> winner,
    @QueryParam("result")
        @Parameter(description = "For `player`.")
        @Schema(
            implementation = String.class,
            enumeration = {"win", "loss"})
        List<String> result,
    @QueryParam("status")
        @Schema(
            implementation = String.class,
            enumeration = {"waiting", "playing", "finished", "aborted"})
        List<String> status,
    @QueryParam("mode")
        @Schema(
            implementation = String.class,
            enumeration = {"classic", "center", "race"})
        List<String> mode,
    @QueryParam("size") @Schema(implementation = Integer.class) List<Integer> size,
    @QueryParam("players") @Schema(implementation = Integer.class) List<Integer> players,
    @QueryParam("rated") @Schema(implementation = Boolean.class) List<Boolean> rated,
    @QueryParam("since")
        @Parameter(description = "Created at or after this time, or this date in UTC.")
        @Schema(implementation = String.class)
        List<String> since,
    @QueryParam("until")
        @Parameter(description = "Created before this time, or this date in UTC.")
        @Schema(implementation = String.class)
        List<String> until) {}
