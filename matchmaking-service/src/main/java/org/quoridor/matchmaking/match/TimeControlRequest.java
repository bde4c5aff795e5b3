package org.quoridor.matchmaking.match;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.platform.api.CommonError;

/**
 * A time control. It may also be sent as text: {@code "10+5"} is ten minutes, and five seconds a
 * move.
 */
@Schema(examples = "{\"initialSeconds\": 180, \"incrementSeconds\": 0}")
public record TimeControlRequest(
    @Min(ClockSpec.MIN_INITIAL) @Schema(maximum = "" + ClockSpec.MAX_INITIAL, examples = "180")
        @Nullable Integer initialSeconds,
    @Min(0) @Max(ClockSpec.MAX_INCREMENT) @Schema(examples = "0")
        @Nullable Integer incrementSeconds,
    @Min(1)
        @Max(ClockSpec.MAX_DAYS)
        @Schema(description = "In place of the other two, for a daily game.")
        @Nullable Integer daysPerMove) {
  public ClockSpec spec() {
    return ClockSpec.requested(
        initialSeconds, incrementSeconds, daysPerMove, CommonError.BAD_REQUEST::because);
  }

  private static TimeControlRequest of(ClockSpec clock) {
    return new TimeControlRequest(clock.initialSeconds(), clock.incrementSeconds(), null);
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
