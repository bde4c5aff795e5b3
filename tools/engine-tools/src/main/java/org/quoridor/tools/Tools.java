package org.quoridor.tools;

import java.io.InputStream;
import org.quoridor.cli.CommandLines;
import picocli.CommandLine;

/** The entry point of the verbs that need only the engine. */
public final class Tools {
  private Tools() {}

  public static void main(String[] arguments) {
    System.exit(commandLine(System.in).execute(arguments));
  }

  static CommandLine commandLine(InputStream input) {
    return CommandLines.of(
            new PerftCommand(),
            new ArenaCommand(),
            new PuzzlesCommand(),
            new BotCommand(),
            new EngineCommand(input))
        .setExpandAtFiles(false);
  }
}
