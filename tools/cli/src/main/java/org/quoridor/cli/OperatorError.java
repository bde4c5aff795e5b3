package org.quoridor.cli;

import picocli.CommandLine.ExitCode;

/**
 * A failure that the user of a command can fix. It is printed as one line that says how, with no
 * stack trace.
 */
public final class OperatorError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private int exitCode = ExitCode.SOFTWARE;

  public OperatorError(String message) {
    super(message);
  }

  public OperatorError(String message, Throwable cause) {
    super(message, cause);
  }

  /** An error that exits as a malformed command line does. */
  public static OperatorError badArgument(String message) {
    OperatorError error = new OperatorError(message);
    error.exitCode = ExitCode.USAGE;
    return error;
  }

  /** Returns the value, or throws {@link #badArgument} if it is out of range. */
  public static int requireInRange(String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw badArgument("%s must be from %d to %d, not %d".formatted(name, min, max, value));
    }
    return value;
  }

  int exitCode() {
    return exitCode;
  }
}
