package org.quoridor.common.api;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set-up as requests and events name it. A test keeps {@link #ALL} equal to the engine's. */
public record SetupKey(String mode, int size, int players) {
  /** The only set-up that can be rated, and the default. */
  public static final SetupKey STANDARD = new SetupKey("classic", 9, 2);

  public static final List<SetupKey> ALL =
      Stream.of(Mode.values())
          .map(Words::of)
          .flatMap(
              mode ->
                  Stream.of(
                      new SetupKey(mode, 9, 2),
                      new SetupKey(mode, 7, 2),
                      new SetupKey(mode, 9, 3),
                      new SetupKey(mode, 9, 4)))
          .toList();

  private enum Mode {
    CLASSIC,
    CENTER,
    RACE
  }

  /** The set-up that a request asks for, with defaults for what it leaves out. */
  public static SetupKey requested(
      @Nullable String mode, @Nullable Integer size, @Nullable Integer players) {
    SetupKey key =
        new SetupKey(
            mode == null ? STANDARD.mode : Words.of(Words.parse(Mode.class, "mode", mode)),
            Objects.requireNonNullElse(size, STANDARD.size),
            Objects.requireNonNullElse(players, STANDARD.players));
    if (!ALL.contains(key)) {
      throw ErrorCode.UNKNOWN_SETUP.because(
          "No set-up has size %d and %d players: size 9 is for 2, 3 or 4 players, and size 7 for 2."
              .formatted(key.size, key.players));
    }
    return key;
  }
}
