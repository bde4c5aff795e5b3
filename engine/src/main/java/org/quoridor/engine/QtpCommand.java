package org.quoridor.engine;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A line of the Quoridor Text Protocol, in lower case. */
public record QtpCommand(String verb, List<String> arguments) {
  public QtpCommand {
    arguments = List.copyOf(arguments);
  }

  /** Empty for a blank line or a comment. */
  public static Optional<QtpCommand> parse(String line) {
    String text = line.replaceFirst("#.*", "").strip().toLowerCase(Locale.ROOT);
    List<String> words = List.of(text.split("\\s+", -1));
    return text.isEmpty()
        ? Optional.empty()
        : Optional.of(new QtpCommand(words.get(0), words.subList(1, words.size())));
  }
}
