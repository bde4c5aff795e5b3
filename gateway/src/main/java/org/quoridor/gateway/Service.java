package org.quoridor.gateway;

import java.util.Locale;

/** The three services. */
public enum Service {
  GAME,
  RATING,
  MATCHMAKING;

  /** The name of its schema, and of its settings. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return key() + "-service";
  }
}
