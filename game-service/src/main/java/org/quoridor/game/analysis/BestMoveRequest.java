package org.quoridor.game.analysis;

import com.fasterxml.jackson.annotation.JsonFormat;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Level;
import org.quoridor.platform.api.JsonRequest;

/** A position, as for {@link PositionRequest}, with the search's level and time limit. */
@Schema(examples = "{\"moves\": [\"e2\", \"e8\"], \"timeMs\": 500}")
public record BestMoveRequest(
    @Schema(enumeration = {"classic", "center", "race"}) @Nullable String mode,
    @Nullable Integer size,
    @Nullable Integer players,
    @Nullable String position,
    @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        @Nullable List<String> moves,
    @Schema(
            enumeration = {"standard", "wallsFromAbove", "firstPlayerOnTop", "qtp"},
            description =
                "How the position and the moves are written. Answers are in standard notation.")
        @Nullable String notation,
    @Min(Level.WEAKEST)
        @Max(Level.STRONGEST)
        @Schema(description = "Look as far as this bot does; by default 6.")
        @Nullable Integer level,
    @Min(1) @Max(5000) @Schema(description = "The most time to take; by default the level's own.")
        @Nullable Integer timeMs,
    @Min(1)
        @Max(3)
        @Schema(description = "How many of the best moves to give in `lines`; by default 1.")
        @Nullable Integer lines)
    implements JsonRequest {

  Position resolve() {
    return new PositionRequest(mode, size, players, position, moves, notation).read().end();
  }

  Level strength() {
    return new Level(Objects.requireNonNullElse(level, Level.STRONGEST));
  }

  Duration time() {
    return timeMs == null ? strength().thinkingTime() : Duration.ofMillis(timeMs);
  }
}
