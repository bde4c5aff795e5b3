package org.quoridor.rating.glicko;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.rating.glicko.Glicko2.Result;

class Glicko2Test {
  private static final Instant T0 = Instant.EPOCH;
  private static final Duration MONTH = Duration.ofDays(30);

  private static RatingRules rules(double tau) {
    return new RatingRules(new Glicko2(tau), new Rating(1500, 350, 0.06), 45, 110, MONTH, MONTH, 0);
  }

  private static PlayerRecord form(double value, double deviation, double volatility) {
    return new PlayerRecord(new Rating(value, deviation, volatility), 1, 0, T0);
  }

  @Test
  void itGivesGlickmansExample() {
    List<Result> games =
        List.of(
            new Result(new Rating(1400, 30, 0.06), 1),
            new Result(new Rating(1550, 100, 0.06), 0),
            new Result(new Rating(1700, 300, 0.06), 0));
    Rating after = new Glicko2(0.5).update(new Rating(1500, 200, 0.06), games, 1);
    assertThat(after.value()).isCloseTo(1464.06, within(0.02));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.02));
    assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
  }

  @Test
  void itGivesThePublishedSingleGames() {
    RatingRules rules = rules(0.75);
    Rating winner = rules.afterGame(rules.newcomer(), rules.newcomer(), 1, 0, T0).rating();
    Rating loser = rules.afterGame(rules.newcomer(), rules.newcomer(), 0, 0, T0).rating();
    assertThat(winner.value()).isCloseTo(1662.21, within(0.01));
    assertThat(loser.value()).isCloseTo(1337.79, within(0.01));
    assertThat(winner.deviation()).isEqualTo(loser.deviation()).isCloseTo(290.23, within(0.01));

    PlayerRecord low = form(1400, 79, 0.06);
    PlayerRecord high = form(1550, 110, 0.065);
    assertThat(rules.afterGame(low, high, 1, 0, T0).rating().value())
        .isCloseTo(1422.63, within(0.01));
    assertThat(rules.afterGame(high, low, 0, 0, T0).rating().value())
        .isCloseTo(1506.32, within(0.01));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.001, 0.5})
  void ratingsStayFiniteAndSaneOver200000LopsidedGames(double upsets) {
    RatingRules rules = rules(0.5);
    Random random = new Random(1);
    PlayerRecord strong = rules.newcomer();
    PlayerRecord weak = rules.newcomer();
    boolean sane = true;
    for (int game = 0; game < 200_000; game++) {
      Instant at = T0.plus(Duration.ofHours(game));
      // Upsets come in long runs, which is what drives volatility up.
      boolean won = game % 4000 < 2000 || random.nextDouble() >= 2 * upsets;
      PlayerRecord next = rules.afterGame(strong, weak, won ? 1 : 0, 0, at);
      weak = rules.afterGame(weak, strong, won ? 0 : 1, 0, at);
      strong = next;
      sane &= isSane(strong.rating()) && isSane(weak.rating());
    }
    assertThat(sane).isTrue();
    assertThat(strong.rating().value() + weak.rating().value()).isCloseTo(3000, within(1.0));
    assertThat(strong.rating().value() > weak.rating().value()).isEqualTo(upsets < 0.5);
  }

  private static boolean isSane(Rating rating) {
    return rating.value() > 300
        && rating.value() < 2700
        && rating.deviation() >= 45
        && rating.deviation() <= 350
        && rating.volatility() > 0.001
        && rating.volatility() <= 0.1;
  }

  @Test
  void theVolatilitySearchEndsOnAbsurdInput() {
    Result upset = new Result(new Rating(1e9, 0, 0.06), 1);
    Rating after = new Glicko2(1e3).update(new Rating(-1e9, 1e6, 1e-200), List.of(upset), 1);
    assertThat(after.value()).isFinite();
    assertThat(after.volatility()).isFinite().isPositive();
  }

  @Test
  void deviationGrowsWithIdleTimeUpToItsBound() {
    PlayerRecord form = form(1800, 100, 0.06);
    assertThat(rules(0.5).at(form, T0.plus(MONTH.multipliedBy(12))).deviation())
        .isCloseTo(106.32, within(0.01));
    assertThat(rules(0.5).at(form, T0.plus(MONTH.multipliedBy(9999))).deviation()).isEqualTo(350);
  }

  @Test
  void aPlayerIsEstablishedUntilIdleOrProvisional() {
    RatingRules rules = rules(0.5);
    assertThat(rules.establishedUntil(form(1800, 111, 0.06), RatingCategory.LIVE)).isEmpty();
    assertThat(rules.establishedUntil(form(1800, 60, 0.06), RatingCategory.LIVE))
        .hasValue(T0.plus(MONTH));

    PlayerRecord borderline = form(1800, 110.3, 0.06);
    Instant until = rules.establishedUntil(borderline, RatingCategory.LIVE).orElseThrow();
    assertThat(rules.provisional(rules.at(borderline, until.minusSeconds(1)))).isFalse();
    assertThat(rules.provisional(rules.at(borderline, until.plusSeconds(1)))).isTrue();
  }

  @Test
  void aWinWithAnAdvantageEarnsWhatOneAgainstAWeakerOpponentDoes() {
    RatingRules rules = RatingSettings.defaultRules();
    PlayerRecord weaker = new PlayerRecord(new Rating(1440, 350, 0.06), 0, 0, null);

    assertThat(rules.afterGame(rules.newcomer(), rules.newcomer(), 1, 60, T0))
        .isEqualTo(rules.afterGame(rules.newcomer(), weaker, 1, 0, T0));
    assertThat(rules.advantage(true)).isZero();
  }
}
