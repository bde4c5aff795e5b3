package org.quoridor.postgres;

/** A failure that whoever runs the server can put right. The message is one line that says how. */
public final class OperatorError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public OperatorError(String message) {
    super(message);
  }

  public OperatorError(String message, Throwable cause) {
    super(message, cause);
  }
}
