package org.quoridor.matchmaking.tournament.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.ClockView;

/** A tournament, as clients see it. */
public record Tournament(
    String id,
    @Schema(examples = "Friday arena") String name,
    @Schema(description = "Plain text, with line breaks. It may be empty.") String description,
    @Schema(enumeration = {"arena", "swiss", "roundRobin"}) String system,
    @Schema(enumeration = {"created", "running", "finished", "cancelled"}) String status,
    @Schema(
            nullable = true,
            description =
                "A username. Null if a schedule made it, or they were erased before its end.",
            examples = "ada")
        @Nullable String organiser,
    @Schema(
            enumeration = {"classic", "center", "race"},
            examples = "classic")
        String mode,
    @Schema(examples = "9") int size,
    ClockView clock,
    boolean rated,
    @JsonProperty("private")
        @Schema(name = "private", description = "It is in no list, and is joined by its id.")
        boolean unlisted,
    boolean bots,
    @Schema(nullable = true, description = "Of an arena.", examples = "30")
        @Nullable Integer minutes,
    @Schema(nullable = true, description = "Of a Swiss, or of a round robin that has started.")
        @Nullable Integer rounds,
    @Schema(nullable = true, description = "Null in an arena.") @Nullable Integer roundBreakSeconds,
    @Schema(description = "The organiser starts each round after the first.") boolean manualRounds,
    @Schema(description = "The next round waits for the organiser.") boolean awaitsOrganiser,
    @Schema(description = "The time for each player's first move.", examples = "30")
        int firstMoveSeconds,
    @Schema(description = "The latest round; 0 before the first, and in an arena.") int round,
    @Schema(description = "How many are in the standings.") int players,
    @Schema(description = "Someone who is not in it yet may join.") boolean joinable,
    Instant startsAt,
    @Schema(
            nullable = true,
            description = "Once it is over, or an arena has started. An outage moves it.")
        @Nullable Instant endsAt,
    @Schema(
            nullable = true,
            description =
                "Until its start, its next round or an arena's end, as the answer is written.")
        @Nullable Long countdownMs,
    @Schema(
            nullable = true,
            description = "If it ended early.",
            enumeration = {"no_pairing", "too_few_players", "called_off", "not_continued"})
        @Nullable String reason,
    @Schema(
            nullable = true,
            description = "The caller's. Null if they are not in it, and in lists.",
            enumeration = {"active", "paused", "withdrawn", "removed"})
        @Nullable String entry,
    @Schema(description = "Rises with each change to it or its standings.") int version) {}
