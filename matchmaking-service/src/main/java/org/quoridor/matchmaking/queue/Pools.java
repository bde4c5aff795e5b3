package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.platform.api.CommonError;

/** The pools that this server offers: each set-up, on each clock of a setting. */
@Startup
@Singleton
class Pools {
  private final List<ClockSpec> clocks;

  Pools(QueueConfig config) {
    clocks =
        config.clocks().stream()
            .map(
                text ->
                    ClockSpec.parse(text)
                        .orElseThrow(
                            () ->
                                new IllegalArgumentException(
                                    "QUORIDOR_QUEUE_CLOCKS must list clocks such as 3+0,10+5, but"
                                        + " has \""
                                        + text
                                        + "\"")))
            .distinct()
            .toList();
  }

  /** The settings of the queue. */
  @ConfigMapping(prefix = "quoridor.queue")
  public interface QueueConfig {
    /** Minutes, and an increment in seconds. The first is the default. */
    @WithDefault("3+0,10+5")
    List<String> clocks();
  }

  /** Those with the default clock come first. */
  List<Pool> all() {
    return clocks.stream()
        .flatMap(
            clock ->
                Stream.concat(
                    Stream.of(new Pool(SetupKey.STANDARD, true, clock))
                        .filter(pool -> clock.ratable()),
                    SetupKey.ALL.stream().map(setup -> new Pool(setup, false, clock))))
        .toList();
  }

  /** Rated by default wherever that is allowed. */
  Pool requested(
      SetupKey setup, @Nullable ClockSpec wanted, @Nullable Boolean rated, boolean guest) {
    ClockSpec clock = Objects.requireNonNullElse(wanted, clocks.get(0));
    if (!clocks.contains(clock)) {
      throw CommonError.BAD_REQUEST.because(
          "Field \"clock\" must be one of the queue's: "
              + clocks.stream()
                  .map(it -> it.initialSeconds() / 60 + "+" + it.incrementSeconds())
                  .collect(Collectors.joining(", "))
              + ".");
    }
    boolean ratable = setup.equals(SetupKey.STANDARD) && !guest && clock.ratable();
    if (Boolean.TRUE.equals(rated) && !ratable) {
      throw MatchmakingError.NOT_RATABLE.because(
          guest
              ? "Guests play unrated games: register to play rated ones."
              : "Only classic on 9x9 for two players is rated, on a clock of 1 to 30 minutes.");
    }
    return new Pool(setup, rated == null ? ratable : rated, clock);
  }
}
