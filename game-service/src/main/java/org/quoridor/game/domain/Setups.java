package org.quoridor.game.domain;

import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.platform.api.WireFormat;

/** Converts between the engine's set-ups and time controls, and those of requests and events. */
public final class Setups {
  private Setups() {}

  public static Setup of(SetupKey key) {
    return Setup.find(Mode.valueOf(key.mode().toUpperCase(Locale.ROOT)), key.size(), key.players())
        .orElseThrow();
  }

  public static SetupKey key(Setup setup) {
    return new SetupKey(WireFormat.of(setup.mode()), setup.size(), setup.players());
  }

  public static TimeControl timeControl(ClockSpec clock) {
    Integer days = clock.daysPerMove();
    return days == null
        ? new TimeControl(
            Duration.ofSeconds(clock.initialSeconds()),
            Duration.ofSeconds(clock.incrementSeconds()))
        : TimeControl.daily(days);
  }

  public static Pace pace(@Nullable TimeControl control) {
    if (control == null) {
      return Pace.UNTIMED;
    }
    return control.isDaily() ? Pace.DAILY : Pace.LIVE;
  }

  public static ClockSpec clock(TimeControl control) {
    return new ClockSpec(
        (int) control.initial().toSeconds(), (int) control.increment().toSeconds());
  }
}
