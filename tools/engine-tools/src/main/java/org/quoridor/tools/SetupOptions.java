package org.quoridor.tools;

import java.util.Locale;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Setup;
import picocli.CommandLine.Option;

/** The options that choose a set-up. */
final class SetupOptions {
  @Option(names = "--mode", paramLabel = "MODE", description = "classic (default), center or race.")
  Mode mode = Mode.CLASSIC;

  @Option(names = "--size", paramLabel = "N", description = "9 (default), or 7 for two players.")
  int size = Setup.STANDARD.size();

  @Option(names = "--players", paramLabel = "N", description = "2 (default), 3 or 4.")
  int players = Setup.STANDARD.players();

  Setup setup() {
    return Setup.find(mode, size, players)
        .orElseThrow(
            () ->
                OperatorError.badArgument(
                    "There is no %s set-up of size %d for %d: size 9 takes 2 to 4 players, size 7 takes 2"
                        .formatted(mode.name().toLowerCase(Locale.ROOT), size, players)));
  }
}
