package org.quoridor.game.domain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Checked;
import org.quoridor.engine.Notation;
import org.quoridor.engine.NotationError;
import org.quoridor.engine.Place;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.RecordChecks;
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
 * @param notation the one in which they were written
 */
public record WrittenGame(Position start, Transcript record, Position end, Notation notation) {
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
    Optional<Notation> asked = Optional.ofNullable(text.notation()).map(Notations::parse);
    List<String> moves =
        text.moves() == null ? List.of() : text.moves().stream().map(String::valueOf).toList();
    Transcript record = Transcript.parse(moves).orElseThrow(EngineErrors::of);
    if (record.entries().size() > MAX_ENTRIES) {
      throw CommonError.BAD_REQUEST.because("A game has at most " + Game.MOVE_LIMIT + " moves.");
    }
    Notation notation =
        asked
            .or(() -> Notations.find(record.tags().getOrDefault("notation", "")))
            .orElse(Notation.STANDARD);
    if (record.form() == Transcript.Form.QTP_LOG && notation != Notation.QTP) {
      throw GameError.BAD_NOTATION
          .because(
              "This is a log of QTP, the Quoridor Text Protocol. Send it with the notation qtp.")
          .with("rule", "qtp_log")
          .with("notation", Notations.name(Notation.QTP));
    }
    Setup setup = setup(text, record);
    String position = text.position() == null ? position(record, setup, notation) : text.position();
    return replay(setup, position, record, notation)
        .orElseThrow(fault -> fault.error(otherNotations(setup, position, record)));
  }

  private static Setup setup(Text text, Transcript record) {
    String variant = record.tags().getOrDefault("variant", "").toLowerCase(Locale.ROOT);
    String mode =
        record.tags().getOrDefault("mode", variant.matches("center|race") ? variant : null);
    return Setups.of(
        SetupKey.requested(
                WireFormat.parseNullable(
                    SetupKey.Mode.class, "mode", text.mode() == null ? mode : text.mode()),
                text.size() == null ? number(record, "size") : text.size(),
                text.players() == null ? number(record, "players") : text.players())
            .orElseThrow(GameError.UNKNOWN_SETUP::because));
  }

  /** The start that the record gives, as its notation writes it; null for the usual one. */
  private static @Nullable String position(Transcript record, Setup setup, Notation notation) {
    if (record.tags().containsKey("position")) {
      return record.tags().get("position");
    }
    RecordChecks.unknownPosition(record)
        .ifPresent(
            cause -> {
              throw EngineErrors.of(cause);
            });
    Integer walls = number(record, "walls");
    if (walls == null || walls == setup.wallsEach()) {
      return null;
    }
    if (walls > setup.wallsEach()) {
      throw GameError.UNKNOWN_SETUP.because(
          "The record gives each player %d walls, and %s has at most %d."
              .formatted(walls, setup, setup.wallsEach()));
    }
    // Converting a square is its own inverse in every notation.
    List<String> pawns =
        setup.starts().stream().map(at -> "" + notation.toStandard(at, setup.size())).toList();
    return "/ / %s / %s / 1"
        .formatted(
            String.join(" ", pawns),
            String.join(" ", Collections.nCopies(setup.players(), walls.toString())));
  }

  private static @Nullable Integer number(Transcript record, String tag) {
    String value = record.tags().get(tag);
    if (value != null && !value.matches("\\p{Nd}{1,4}")) {
      throw GameError.BAD_NOTATION.because("The record's tag \"" + tag + "\" must be a number.");
    }
    return value == null ? null : Integer.valueOf(value);
  }

  /** The notations in which the record is legal, without those that repeat another's reading. */
  private static List<Notation> otherNotations(
      Setup setup, @Nullable String position, Transcript record) {
    if (record.form() == Transcript.Form.QTP_LOG) {
      return List.of();
    }
    Set<List<Object>> readings = new HashSet<>();
    List<Notation> legal = new ArrayList<>();
    boolean likeQtp = record.form() == Transcript.Form.LIKE_QTP;
    for (Notation other : Notation.values()) {
      if (replay(setup, position, record, other) instanceof Checked.Valid<WrittenGame, ?> read
          && readings.add(List.of(read.value().start(), read.value().record().entries()))) {
        legal.add(other);
      }
    }
    return likeQtp && legal.contains(Notation.QTP) ? List.of(Notation.QTP) : legal;
  }

  /** A refusal, and the move that it is about. */
  private record Fault(ApiException refusal, @Nullable Place place) {
    Fault(NotationError cause) {
      this(EngineErrors.of(cause), cause.place());
    }

    ApiException error(List<Notation> legal) {
      return EngineErrors.at(place, Notations.advise(refusal, legal));
    }
  }

  private static Checked<WrittenGame, Fault> replay(
      Setup setup, @Nullable String position, Transcript written, Notation notation) {
    Checked<Position, NotationError> start =
        position == null
            ? Checked.valid(Position.start(setup))
            : PositionNotation.parse(setup, position, notation);
    return start.fold(
        from -> replay(from, written, notation), cause -> Checked.invalid(new Fault(cause)));
  }

  private static Checked<WrittenGame, Fault> replay(
      Position start, Transcript written, Notation notation) {
    Transcript record = written.toStandard(notation, start.setup().size());
    Optional<Fault> layout = RecordChecks.layout(record, start).map(Fault::new);
    return record
        .replay(start)
        .fold(
            end ->
                layout.isPresent()
                    ? Checked.invalid(layout.get())
                    : Checked.valid(new WrittenGame(start, record, end, notation)),
            // A missing move makes a later one illegal, so the earlier fault is the cause.
            illegal ->
                Checked.invalid(
                    layout
                        .filter(it -> it.place() != null && it.place().number() <= illegal.number())
                        .orElseGet(() -> fault(illegal, written))));
  }

  private static Fault fault(Transcript.Illegal illegal, Transcript written) {
    Place place = written.places().get(illegal.number() - 1);
    boolean converted = !written.entries().get(illegal.number() - 1).equals(illegal.entry());
    String where =
        "%s, \"%s\"%s: "
            .formatted(
                place.where(),
                place.typed(),
                converted ? " (in standard notation " + illegal.entry() + ")" : "");
    ApiException cause;
    if (illegal.entry() instanceof Transcript.Played played) {
      cause = EngineErrors.of(illegal.refusal(), played.move(), illegal.before());
    } else {
      cause =
          illegal.refusal() == Refusal.GAME_OVER
              ? GameError.GAME_OVER.error()
              : GameError.ILLEGAL_POSITION.because(
                  "Only a player who is still in a game of three or four can leave it.");
    }
    return new Fault(cause.code().because(where + cause.detail()), place);
  }
}
