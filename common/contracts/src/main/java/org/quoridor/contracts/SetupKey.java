package org.quoridor.contracts;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Identifies a set-up in requests and events. A test checks {@link #ALL} against the engine. */
public record SetupKey(String mode, int size, int players) {
  /** The default. */
  public static final SetupKey STANDARD = new SetupKey("classic", 9, 2);

  public static final SetupKey SMALL = new SetupKey("classic", 7, 2);

  public static final List<SetupKey> ALL =
      Stream.of(Mode.values())
          .map(mode -> mode.name().toLowerCase(Locale.ROOT))
          .flatMap(
              mode ->
                  Stream.of(
                      new SetupKey(mode, 9, 2),
                      new SetupKey(mode, 7, 2),
                      new SetupKey(mode, 9, 3),
                      new SetupKey(mode, 9, 4)))
          .toList();

  /** The game modes, which differ in their goals. */
  public enum Mode {
    CLASSIC,
    CENTER,
    RACE
  }

  /** The set-up that a request asks for, with defaults for what it leaves out. */
  public static SetupKey requested(
      @Nullable Mode mode, @Nullable Integer size, @Nullable Integer players) {
    return new SetupKey(
        mode == null ? STANDARD.mode : mode.name().toLowerCase(Locale.ROOT),
        Objects.requireNonNullElse(size, STANDARD.size),
        Objects.requireNonNullElse(players, STANDARD.players));
  }

  /** Returns this set-up if it is valid; otherwise throws the error built from the reason. */
  public SetupKey orElseThrow(Function<String, RuntimeException> error) {
    if (!ALL.contains(this)) {
      throw error.apply(
          "No set-up has size %d and %d players: size 9 is for 2, 3 or 4 players, and size 7 for 2."
              .formatted(size, players));
    }
    return this;
  }
}
