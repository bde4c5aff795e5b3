package org.quoridor.rating.glicko;

import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.WithDefault;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import org.quoridor.contracts.Event;

/** The numbers of {@link RatingRules}, as settings. */
@ConfigMapping(prefix = "quoridor.glicko")
public interface RatingSettings {
  @WithDefault("" + Event.RatingChanged.INITIAL_RATING)
  @Min(100)
  @Max(4000)
  int initialRating();

  @WithDefault("" + Event.RatingChanged.INITIAL_DEVIATION)
  @Min(1)
  int initialDeviation();

  @WithDefault("0.06")
  double initialVolatility();

  @WithDefault("0.5")
  double tau();

  @WithDefault("45")
  @Min(1)
  int minDeviation();

  @WithDefault("110")
  int provisionalAbove();

  @WithDefault("30")
  @Min(1)
  int periodDays();

  @WithDefault("30")
  @Min(1)
  int activeDays();

  /** In rating points. */
  @WithDefault("0")
  @Min(-400)
  @Max(400)
  int firstMoverAdvantage();

  /** The rules with no setting changed, for use outside the service. */
  static RatingRules defaultRules() {
    return new Producer()
        .rules(
            new SmallRyeConfigBuilder()
                .withMapping(RatingSettings.class)
                .build()
                .getConfigMapping(RatingSettings.class));
  }

  /** Builds the rules from the settings, and fails startup if they are invalid. */
  class Producer {
    @Produces
    @Startup
    @Singleton
    RatingRules rules(RatingSettings settings) {
      if (settings.tau() <= 0 || settings.initialVolatility() <= 0) {
        throw new IllegalArgumentException("Glicko's tau and initial volatility must be above 0");
      }
      return new RatingRules(
          new Glicko2(settings.tau()),
          new Rating(
              settings.initialRating(), settings.initialDeviation(), settings.initialVolatility()),
          settings.minDeviation(),
          settings.provisionalAbove(),
          Duration.ofDays(settings.periodDays()),
          Duration.ofDays(settings.activeDays()),
          settings.firstMoverAdvantage());
    }
  }
}
