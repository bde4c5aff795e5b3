package org.quoridor.launcher;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.quoridor.cli.OperatorError;

/** The environment, as the launcher reads it. A setting that is empty counts as not given. */
final class Settings {
  private Settings() {}

  static Optional<String> get(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
  }

  /** Reads a comma-separated list. The parser rejects it by throwing IllegalArgumentException. */
  static <T> T list(String name, Function<List<String>, T> parser) {
    try {
      return parser.apply(
          get(name).stream()
              .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
              .filter(item -> !item.isEmpty())
              .toList());
    } catch (IllegalArgumentException e) {
      throw new OperatorError(name + ": " + e.getMessage() + ".", e);
    }
  }
}
