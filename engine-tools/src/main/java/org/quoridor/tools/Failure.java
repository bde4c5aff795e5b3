package org.quoridor.tools;

import picocli.CommandLine.ExitCode;

/** Ends a command with one line that names the cause, and no stack trace. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int exitCode;

  private Failure(String message, int exitCode) {
    super(message);
    this.exitCode = exitCode;
  }

  static Failure badArgument(String message) {
    return new Failure(message, ExitCode.USAGE);
  }

  /** An outside engine did not keep to the protocol or the rules. */
  static Failure ofEngine(String engine, String fault) {
    return new Failure("\"" + engine + "\" " + fault, ExitCode.SOFTWARE);
  }

  static int unlessWithin(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw badArgument("%s must be from %d to %d, not %d".formatted(name, least, most, value));
    }
    return value;
  }

  int exitCode() {
    return exitCode;
  }
}
