package org.quoridor.game.domain;

import java.util.Locale;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Setup;
import org.quoridor.platform.api.WireFormat;

/** Converts between the engine's {@link Setup} and the {@link SetupKey} of requests and events. */
public final class Setups {
  private Setups() {}

  public static Setup of(SetupKey key) {
    return Setup.find(Mode.valueOf(key.mode().toUpperCase(Locale.ROOT)), key.size(), key.players())
        .orElseThrow();
  }

  public static SetupKey key(Setup setup) {
    return new SetupKey(WireFormat.of(setup.mode()), setup.size(), setup.players());
  }
}
