package org.quoridor.game.analysis;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.domain.WrittenGame;
import org.quoridor.platform.api.JsonRequest;

/** A position, given directly or as the moves that lead to it. */
@Schema(examples = "{\"moves\": [\"e2\", \"e8\", \"e3h\"]}")
public record PositionRequest(
    @Schema(enumeration = {"classic", "center", "race"}) @Nullable String mode,
    @Schema(description = "9, the default, or 7.") @Nullable Integer size,
    @Schema(description = "2, the default, to 4.") @Nullable Integer players,
    @Schema(description = "Where the moves start from; by default the start.")
        @Nullable String position,
    @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        @Schema(
            description =
                "An array, or one string: a list of moves, or a whole game record, whose tags stand"
                    + " in for the other fields.")
        @Nullable List<String> moves,
    @Schema(
            enumeration = {"standard", "wallsFromAbove", "firstPlayerOnTop", "qtp"},
            description =
                "How the position and the moves are written. Answers are in standard notation.")
        @Nullable String notation)
    implements JsonRequest {

  public WrittenGame read() {
    return WrittenGame.read(new WrittenGame.Text(mode, size, players, position, moves, notation));
  }
}
