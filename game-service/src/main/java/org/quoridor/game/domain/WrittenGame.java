package org.quoridor.game.domain;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Checked;
import org.quoridor.engine.Misread;
import org.quoridor.engine.Notation;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Transcript;
import org.quoridor.engine.game.Game;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;

/**
 * A position and moves that someone wrote down, checked against the rules.
 *
 * @param record the moves in standard notation
 * @param end the position after them
 */
public record WrittenGame(Position start, Transcript record, Position end) {
  /** The move limit, plus up to three departures in a four-player game. */
  private static final int MAX_ENTRIES = Game.MOVE_LIMIT + 3;

  /** What was sent. The record's tags stand in for the fields that are null. */
  public record Text(
      @Nullable String mode,
      @Nullable Integer size,
      @Nullable Integer players,
      @Nullable String position,
      @Nullable List<String> moves,
      @Nullable String notation) {}

  /**
   * Reads it in the notation that it names. If that fails, the error says which other notation
   * would work.
   */
  public static WrittenGame read(Text text) {
    Notation notation = notation(text.notation());
    String moves =
        text.moves() == null
            ? ""
            : text.moves().stream().map(String::valueOf).collect(Collectors.joining(","));
    Transcript record = Transcript.parse(moves).orElseThrow(EngineErrors::of);
    if (record.entries().size() > MAX_ENTRIES) {
      throw CommonError.BAD_REQUEST.because("A game has at most " + Game.MOVE_LIMIT + " moves.");
    }
    Setup setup =
        Setups.of(
            SetupKey.requested(
                    WireFormat.parseNullable(
                        SetupKey.Mode.class,
                        "mode",
                        text.mode() == null ? record.tags().get("mode") : text.mode()),
                    text.size() == null ? number(record, "size") : text.size(),
                    text.players() == null ? number(record, "players") : text.players())
                .orElseThrow(GameError.UNKNOWN_SETUP::because));
    String position = text.position() == null ? record.tags().get("position") : text.position();
    return replay(setup, position, record, notation)
        .orElseThrow(
            refusal -> {
              List<Notation> legal =
                  Stream.of(Notation.values())
                      .filter(
                          other ->
                              other != notation
                                  && replay(setup, position, record, other)
                                      instanceof Checked.Valid)
                      .toList();
              return legal.isEmpty()
                  ? refusal
                  : refusal
                      .code()
                      .because(
                          refusal.detail()
                              + " It is legal with "
                              + legal.stream()
                                  .map(WrittenGame::advice)
                                  .collect(Collectors.joining(", or with "))
                              + ".")
                      .with("notation", name(legal.get(0)));
            });
  }

  private static Checked<WrittenGame, ApiException> replay(
      Setup setup, @Nullable String position, Transcript written, Notation notation) {
    Checked<Position, Misread> start =
        position == null
            ? Checked.valid(Position.start(setup))
            : PositionNotation.parse(setup, position, notation);
    Transcript record = written.toStandard(notation, setup.size());
    return start.fold(
        from ->
            record
                .replay(from)
                .fold(
                    end -> Checked.valid(new WrittenGame(from, record, end)),
                    illegal -> Checked.invalid(refusal(illegal, written))),
        misread -> Checked.invalid(EngineErrors.of(misread)));
  }

  private static Notation notation(@Nullable String typed) {
    return typed == null
        ? Notation.STANDARD
        : Stream.of(Notation.values())
            .filter(notation -> name(notation).equalsIgnoreCase(typed.strip()))
            .findFirst()
            .orElseThrow(
                () ->
                    CommonError.BAD_REQUEST.because(
                        "Field \"notation\" must be standard, wallsFromAbove or"
                            + " firstPlayerOnTop."));
  }

  private static String name(Notation notation) {
    return switch (notation) {
      case STANDARD -> "standard";
      case WALLS_FROM_ABOVE -> "wallsFromAbove";
      case FIRST_PLAYER_ON_TOP -> "firstPlayerOnTop";
    };
  }

  private static String advice(Notation notation) {
    return "the notation "
        + name(notation)
        + switch (notation) {
          case STANDARD -> "";
          case WALLS_FROM_ABOVE -> ", which names a wall by its upper left square";
          case FIRST_PLAYER_ON_TOP -> ", in which the first player starts on the highest rank";
        };
  }

  private static @Nullable Integer number(Transcript record, String tag) {
    String value = record.tags().get(tag);
    if (value != null && !value.strip().matches("\\p{Nd}{1,2}")) {
      throw GameError.BAD_NOTATION.because("The record's tag \"" + tag + "\" must be a number.");
    }
    return value == null ? null : Integer.valueOf(value.strip());
  }

  private static ApiException refusal(Transcript.Illegal illegal, Transcript written) {
    Transcript.Entry asWritten = written.entries().get(illegal.number() - 1);
    String place =
        "Move "
            + illegal.number()
            + (asWritten.equals(illegal.entry())
                ? ""
                : " (" + asWritten + ", in standard notation " + illegal.entry() + ")")
            + ": ";
    if (illegal.entry() instanceof Transcript.Played played) {
      ApiException cause = EngineErrors.of(illegal.refusal(), played.move(), illegal.before());
      return cause.code().because(place + cause.detail()).with("moveNumber", illegal.number());
    }
    return illegal.refusal() == Refusal.GAME_OVER
        ? GameError.GAME_OVER.because(place + GameError.GAME_OVER.meaning())
        : GameError.ILLEGAL_POSITION.because(
            place + "Only a player who is still in a game of three or four can leave it.");
  }
}
