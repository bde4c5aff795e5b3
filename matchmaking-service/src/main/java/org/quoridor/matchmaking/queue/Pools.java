package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.platform.api.CommonError;

/** The pools that this server offers: each set-up, on each clock of two settings. */
@Startup
@Singleton
class Pools {
  private final List<ClockSpec> clocks;

  Pools(QueueConfig config) {
    clocks =
        Stream.concat(
                config.clocks().stream().map(Pools::liveClock),
                config.days().orElse(List.of()).stream().map(Pools::dailyClock))
            .distinct()
            .toList();
  }

  /** The settings of the queue. */
  @ConfigMapping(prefix = "quoridor.queue")
  public interface QueueConfig {
    /** Minutes, and an increment in seconds. The first is the default. */
    @WithDefault("3+0,10+5")
    List<String> clocks();

    /** The days for each move of the daily pools. */
    @WithDefault("3")
    Optional<List<Integer>> days();
  }

  private static ClockSpec liveClock(String text) {
    return ClockSpec.parse(text)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "QUORIDOR_QUEUE_CLOCKS must list clocks such as 3+0,10+5, but has \""
                        + text
                        + "\""));
  }

  private static ClockSpec dailyClock(int days) {
    if (days < 1 || days > ClockSpec.MAX_DAYS) {
      throw new IllegalArgumentException(
          "QUORIDOR_QUEUE_DAYS must list numbers from 1 to "
              + ClockSpec.MAX_DAYS
              + ", but has "
              + days);
    }
    return ClockSpec.daily(days);
  }

  /** Those with the default clock come first. */
  List<Pool> all() {
    return clocks.stream()
        .flatMap(clock -> SetupKey.ALL.stream().map(setup -> new Pool(setup, false, clock)))
        .flatMap(
            casual ->
                RatingCategory.of(casual.setup(), casual.clock()).isPresent()
                    ? Stream.of(casual.ratedTwin(), casual)
                    : Stream.of(casual))
        .toList();
  }

  /** On 9×9 it is rated by default wherever that is allowed. */
  Pool requested(
      SetupKey setup, @Nullable ClockSpec wanted, @Nullable Boolean rated, boolean guest) {
    ClockSpec clock = Objects.requireNonNullElse(wanted, clocks.get(0));
    if (!clocks.contains(clock)) {
      throw CommonError.BAD_REQUEST.because(
          "Field \"clock\" must be one of the queue's: "
              + clocks.stream().map(Pools::name).collect(Collectors.joining(", "))
              + ".");
    }
    boolean ratable = !guest && RatingCategory.of(setup, clock).isPresent();
    if (Boolean.TRUE.equals(rated) && !ratable) {
      throw MatchmakingError.NOT_RATABLE.because(
          guest ? "Guests play unrated games: register to play rated ones." : RatingCategory.RULE);
    }
    return new Pool(
        setup, rated == null ? ratable && setup.equals(SetupKey.STANDARD) : rated, clock);
  }

  private static String name(ClockSpec clock) {
    return clock.daysPerMove() == null
        ? clock.initialSeconds() / 60 + "+" + clock.incrementSeconds()
        : "daysPerMove " + clock.daysPerMove();
  }
}
