package org.quoridor.tools;

import java.io.InputStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of the engine's three commands. */
@Command(name = "quoridor", description = "The Quoridor engine on the command line.")
public final class Tools {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Tools() {}

  public static void main(String[] arguments) {
    System.exit(commandLine(System.in).execute(arguments));
  }

  static CommandLine commandLine(InputStream input) {
    return new CommandLine(new Tools())
        .addSubcommand(new PerftCommand())
        .addSubcommand(new ArenaCommand())
        .addSubcommand(new EngineCommand(input))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (error, arguments) -> complain(error.getCommandLine(), error, ExitCode.USAGE))
        .setExecutionExceptionHandler(
            (error, command, parsed) -> {
              if (error instanceof Failure failure) {
                return complain(command, failure, failure.exitCode());
              }
              throw error;
            });
  }

  private static int complain(CommandLine command, Exception error, int exitCode) {
    command.getErr().println(command.getCommandSpec().qualifiedName() + ": " + error.getMessage());
    return exitCode;
  }
}
