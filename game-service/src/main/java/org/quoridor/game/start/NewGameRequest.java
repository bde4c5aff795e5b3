package org.quoridor.game.start;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.io.IOException;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.domain.Setups;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;

/** The options for a new game outside the queue. */
@Schema(
    examples =
        "{\"opponent\": \"friend\", \"clock\": {\"initialSeconds\": 300, \"incrementSeconds\": 2}}")
public record NewGameRequest(
    @NotNull
        @Schema(
            enumeration = {"friend", "bot", "local"},
            description =
                "friend opens a table with a code; bot fills every other seat with one; in local"
                    + " you play every seat.")
        String opponent,
    @Schema(enumeration = {"classic", "center", "race"}) @Nullable String mode,
    @Schema(description = "9, the default, or 7.") @Nullable Integer size,
    @Schema(description = "2, the default, to 4.") @Nullable Integer players,
    @Min(0) @Max(3) @Schema(description = "Your seat; drawn by lot if left out.")
        @Nullable Integer seat,
    @Min(Level.WEAKEST)
        @Max(Level.STRONGEST)
        @Schema(description = "The bots' level; by default 3.")
        @Nullable Integer level,
    @Schema(description = "A position to start from.") @Nullable String position,
    @Valid
        @JsonDeserialize(using = ClockReader.class)
        @Schema(nullable = true, description = "Left out, 180+0; null, untimed.")
        @Nullable ClockRequest clock)
    implements JsonRequest {

  /** A time control. */
  public record ClockRequest(
      @Min(ClockSpec.MIN_INITIAL) @Schema(maximum = "" + ClockSpec.MAX_INITIAL)
          @Nullable Integer initialSeconds,
      @Min(0) @Max(ClockSpec.MAX_INCREMENT) @Nullable Integer incrementSeconds,
      @Min(1)
          @Max(ClockSpec.MAX_DAYS)
          @Schema(description = "In place of the other two, for a daily game.")
          @Nullable Integer daysPerMove) {}

  /** Empty for an untimed game. */
  Optional<TimeControl> timeControl() {
    return Optional.ofNullable(clock)
        .map(
            it ->
                ClockSpec.requested(
                    it.initialSeconds(),
                    it.incrementSeconds(),
                    it.daysPerMove(),
                    CommonError.BAD_REQUEST::because))
        .map(Setups::timeControl);
  }

  /** Distinguishes an absent clock (the default time control) from null (untimed). */
  static final class ClockReader extends JsonDeserializer<ClockRequest> {
    @Override
    public ClockRequest deserialize(JsonParser json, DeserializationContext context)
        throws IOException {
      return context.readValue(json, ClockRequest.class);
    }

    @Override
    public ClockRequest getAbsentValue(DeserializationContext context) {
      return new ClockRequest((int) TimeControl.DEFAULT.initial().toSeconds(), 0, null);
    }
  }
}
