package org.quoridor.rating.notification.inbox;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Something that a player missed, or a public announcement. */
public record Notification(
    String id,
    @Schema(
            description =
                "`tournamentFinish` and `weeklyTable` are only announced, and `test` is an"
                    + " admin's.",
            enumeration = {
              "challenge",
              "gameStart",
              "yourTurn",
              "timeLow",
              "gameFinish",
              "tournamentSoon",
              "roundStart",
              "refund",
              "seeker",
              "tournamentFinish",
              "weeklyTable",
              "test"
            })
        String type,
    Instant at,
    @Schema(description = "It leaves the inbox then, or as soon as it no longer applies.")
        Instant expiresAt,
    boolean read,
    @Schema(
            nullable = true,
            description = "Also of a `challenge` that is a rematch offer, or a visit to a table.")
        @Nullable String gameId,
    @Schema(nullable = true) @Nullable String challengeId,
    @Schema(nullable = true) @Nullable String tournamentId,
    @Schema(description = "Equal in notifications of which the newer replaces the older.")
        String tag,
    @Schema(
            description =
                "Plain text. Each name stands between U+2068 and U+2069, so that it keeps its"
                    + " direction.")
        String title,
    String body,
    @Schema(description = "The path of its page in the browser client.", examples = "/game/0b9c")
        String url,
    @Schema(description = "The site's name.") String site,
    @Schema(nullable = true, description = "The path of the site's own logo.")
        @Nullable String icon) {}
