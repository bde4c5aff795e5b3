package org.quoridor.game.store;

import java.util.Locale;
import org.quoridor.common.api.SetupKey;
import org.quoridor.common.api.Words;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Setup;

/** Between the engine's set-ups and their names in requests and events. */
public final class Setups {
  private Setups() {}

  public static Setup of(SetupKey key) {
    return Setup.find(Mode.valueOf(key.mode().toUpperCase(Locale.ROOT)), key.size(), key.players())
        .orElseThrow();
  }

  public static SetupKey key(Setup setup) {
    return new SetupKey(Words.of(setup.mode()), setup.size(), setup.players());
  }
}
