package org.quoridor.matchmaking.match;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;

/** A time control, as clients see it. */
@Schema(
    name = "ClockSpec",
    requiredProperties = {"initialSeconds", "incrementSeconds"})
public record ClockView(
    int initialSeconds,
    int incrementSeconds,
    @JsonInclude(JsonInclude.Include.NON_NULL)
        @Schema(description = "Only in a daily game. `initialSeconds` is the same time.")
        @Nullable Integer daysPerMove) {
  public static ClockView of(ClockSpec clock) {
    return new ClockView(clock.initialSeconds(), clock.incrementSeconds(), clock.daysPerMove());
  }
}
