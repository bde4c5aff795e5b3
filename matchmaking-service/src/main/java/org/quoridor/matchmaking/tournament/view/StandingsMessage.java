package org.quoridor.matchmaking.tournament.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.StreamMessage;

@Schema(
    description =
        "A tournament as it stands: on subscribing, and then at most once a second while it"
            + " changes.",
    requiredProperties = {
      "tournamentId",
      "version",
      "tournament",
      "page",
      "top",
      "playing",
      "entry",
      "own"
    })
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.ON_THE_PLAYERS_SOCKET)
record StandingsMessage(@JsonUnwrapped Shared shared, @JsonUnwrapped Own personal) {
  /** What all who look at one page of the standings are sent. */
  record Shared(
      String type,
      String tournamentId,
      @Schema(description = "The tournament's.") int version,
      @Schema(description = "Its own `entry` is null.") Tournament tournament,
      @Schema(description = "The one subscribed to, from 0.") int page,
      @Schema(description = "That page's 20 lines.") List<Standing> top,
      @Schema(description = "The 10 newest games in progress.") List<TournamentPairing> playing) {}

  /** What differs by subscriber. */
  record Own(
      @Schema(
              nullable = true,
              description = "Null if the subscriber is not in it.",
              enumeration = {"active", "paused", "withdrawn", "removed"})
          @Nullable String entry,
      @Schema(nullable = true, description = "The subscriber's line, if they have one.")
          @Nullable Standing own,
      @JsonInclude(JsonInclude.Include.NON_NULL)
          @Schema(
              description =
                  "The subscriber's pairings, newest first and at most 200. Only in their first"
                      + " message, and after a new result of theirs.")
          @Nullable List<TournamentPairing> ownPairings) {}
}
