package org.quoridor.game.analysis;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Transcript;
import org.quoridor.engine.game.Game;
import org.quoridor.game.GameError;
import org.quoridor.game.domain.EngineErrors;
import org.quoridor.game.domain.Setups;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.WireFormat;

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
        @Nullable List<String> moves)
    implements JsonRequest {

  /** The move limit, plus up to three departures in a four-player game. */
  private static final int MAX_ENTRIES = Game.MOVE_LIMIT + 3;

  Position resolve() {
    String text =
        moves == null ? "" : moves.stream().map(String::valueOf).collect(Collectors.joining(","));
    Transcript record = Transcript.parse(text).orElseThrow(EngineErrors::of);
    if (record.entries().size() > MAX_ENTRIES) {
      throw CommonError.BAD_REQUEST.because("A game has at most " + Game.MOVE_LIMIT + " moves.");
    }
    Setup setup =
        Setups.of(
            SetupKey.requested(
                    WireFormat.parseNullable(
                        SetupKey.Mode.class,
                        "mode",
                        mode == null ? record.tags().get("mode") : mode),
                    size == null ? number(record, "size") : size,
                    players == null ? number(record, "players") : players)
                .orElseThrow(GameError.UNKNOWN_SETUP::because));
    String from = position == null ? record.tags().get("position") : position;
    Position start =
        from == null
            ? Position.start(setup)
            : PositionNotation.parse(setup, from).orElseThrow(EngineErrors::of);
    return record.replay(start).orElseThrow(PositionRequest::refusal);
  }

  private static @Nullable Integer number(Transcript record, String tag) {
    String value = record.tags().get(tag);
    if (value != null && !value.strip().matches("\\p{Nd}{1,2}")) {
      throw GameError.BAD_NOTATION.because("The record's tag \"" + tag + "\" must be a number.");
    }
    return value == null ? null : Integer.valueOf(value.strip());
  }

  private static ApiException refusal(Transcript.Illegal illegal) {
    String place = "Move " + illegal.number() + ": ";
    if (illegal.entry() instanceof Transcript.Played played) {
      ApiException cause = EngineErrors.of(illegal.refusal(), played.move(), illegal.before());
      return cause.code().because(place + cause.detail());
    }
    return illegal.refusal() == Refusal.GAME_OVER
        ? GameError.GAME_OVER.because(place + GameError.GAME_OVER.meaning())
        : GameError.ILLEGAL_POSITION.because(
            place + "Only a player who is still in a game of three or four can leave it.");
  }
}
