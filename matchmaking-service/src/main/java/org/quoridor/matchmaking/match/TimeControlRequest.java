package org.quoridor.matchmaking.match;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.io.IOException;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;

/**
 * A time control. It may also be sent as text: {@code "10+5"} is ten minutes, and five seconds a
 * move.
 */
public record TimeControlRequest(
    @NotNull @Min(ClockSpec.MIN_INITIAL) @Max(ClockSpec.MAX_INITIAL) @Schema(examples = "180")
        Integer initialSeconds,
    @Min(0) @Max(ClockSpec.MAX_INCREMENT) @Schema(examples = "0")
        @Nullable Integer incrementSeconds) {
  public ClockSpec spec() {
    return new ClockSpec(initialSeconds, Objects.requireNonNullElse(incrementSeconds, 0));
  }

  private static TimeControlRequest of(ClockSpec clock) {
    return new TimeControlRequest(clock.initialSeconds(), clock.incrementSeconds());
  }

  /** Reads either form. */
  public static class Reader extends JsonDeserializer<TimeControlRequest> {
    @Override
    public TimeControlRequest deserialize(JsonParser json, DeserializationContext context)
        throws IOException {
      if (!json.hasToken(JsonToken.VALUE_STRING)) {
        return context.readValue(json, TimeControlRequest.class);
      }
      return of(
          ClockSpec.parse(json.getText())
              .orElseThrow(
                  () ->
                      MismatchedInputException.from(
                          json, TimeControlRequest.class, "Not a clock")));
    }
  }

  /** Distinguishes an absent clock (the default time control) from null (untimed). */
  public static final class ReaderWithDefault extends Reader {
    @Override
    public TimeControlRequest getAbsentValue(DeserializationContext context) {
      return of(ClockSpec.DEFAULT);
    }
  }
}
