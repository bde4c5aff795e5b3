package org.quoridor.cli;

import java.io.UncheckedIOException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Builds the {@code quoridor} command, with {@code --help} and one-line errors for every verb. */
@Command(name = "quoridor")
public final class CommandLines {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private CommandLines() {}

  /** Each verb is a picocli command, or its class. */
  public static CommandLine of(Object... verbs) {
    CommandLine line = new CommandLine(new CommandLines());
    Stream.of(verbs).forEach(line::addSubcommand);
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(
            (failure, arguments) -> {
              CommandLine verb = failure.getCommandLine();
              verb.getErr()
                  .printf(
                      "%s. See ./%s --help.%n",
                      String.valueOf(failure.getMessage()).replaceFirst("\\.$", ""),
                      verb.getCommandSpec().qualifiedName());
              return ExitCode.USAGE;
            })
        .setExecutionExceptionHandler(
            (failure, verb, parsed) -> {
              if (!(failure instanceof OperatorError || failure instanceof UncheckedIOException)) {
                throw failure;
              }
              verb.getErr().println(failure.getMessage());
              return failure instanceof OperatorError error ? error.exitCode() : ExitCode.SOFTWARE;
            });
  }
}
