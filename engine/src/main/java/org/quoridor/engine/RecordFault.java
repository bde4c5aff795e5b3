package org.quoridor.engine;

import org.quoridor.engine.NotationError.Kind;

/** Stops the reading of a record. {@link Transcript#parse} returns its cause as a value. */
final class RecordFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient NotationError error;

  RecordFault(NotationError error) {
    super(error.message(), null, false, false);
    this.error = error;
  }

  RecordFault(Kind kind, String message) {
    this(new NotationError(kind, message, null));
  }

  static RecordFault severalGames(String evidence) {
    return new RecordFault(
        Kind.SEVERAL_GAMES,
        "The text holds more than one game: " + evidence + ". Send one game at a time.");
  }
}
