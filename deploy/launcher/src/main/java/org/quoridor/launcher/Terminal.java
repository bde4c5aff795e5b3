package org.quoridor.launcher;

import java.io.UncheckedIOException;
import org.quoridor.postgres.OperatorError;
import picocli.CommandLine;

/** Runs a command, and turns what its user can put right into one line. */
public final class Terminal {
  private Terminal() {}

  /** Returns the exit code. */
  public static int run(Object command, String[] arguments) {
    CommandLine line = new CommandLine(command).setCaseInsensitiveEnumValuesAllowed(true);
    line.getSubcommands()
        .values()
        .forEach(
            verb ->
                verb.getCommandSpec()
                    .addOption(
                        CommandLine.Model.OptionSpec.builder("-h", "--help")
                            .usageHelp(true)
                            .description("Show this help.")
                            .build()));
    return line.setParameterExceptionHandler(
            (failure, unused) -> {
              System.err.printf(
                  "%s. See ./%s --help.%n",
                  String.valueOf(failure.getMessage()).replaceFirst("\\.$", ""),
                  failure.getCommandLine().getCommandSpec().qualifiedName());
              return CommandLine.ExitCode.USAGE;
            })
        .setExecutionExceptionHandler(
            (failure, verb, unused) -> {
              if (failure instanceof OperatorError || failure instanceof UncheckedIOException) {
                System.err.println(failure.getMessage());
                return CommandLine.ExitCode.SOFTWARE;
              }
              throw failure;
            })
        .execute(arguments);
  }
}
