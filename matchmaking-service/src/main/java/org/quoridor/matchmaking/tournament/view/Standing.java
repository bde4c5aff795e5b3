package org.quoridor.matchmaking.tournament.view;

import java.math.BigDecimal;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A line of a tournament's standings. */
@Schema(name = "TournamentStanding")
public record Standing(
    @Schema(examples = "1") int rank,
    @Schema(examples = "ada") String username,
    @Schema(nullable = true, description = "Null once the account is erased.")
        @Nullable String playerId,
    boolean guest,
    boolean bot,
    @Schema(nullable = true, description = "On joining. Null for a guest.", examples = "1500")
        @Nullable Integer rating,
    int score,
    @Schema(
            description =
                "The performance rating in an arena; the Buchholz score in a Swiss, which can be a"
                    + " half; in a round robin, the wins against those with the same score.",
            examples = "7.5")
        BigDecimal tieBreak,
    @Schema(
            description = "The second tie-break of a Swiss or a round robin. It can be a half.",
            examples = "4.5")
        BigDecimal sonnebornBerger,
    @Schema(description = "Forfeits count, and byes do not.") int games,
    int wins,
    @Schema(description = "Their next win in an arena counts double.") boolean onStreak,
    @Schema(
            enumeration = {"active", "paused", "withdrawn"},
            examples = "active")
        String status) {}
