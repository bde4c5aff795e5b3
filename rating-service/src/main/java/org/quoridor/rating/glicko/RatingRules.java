package org.quoridor.rating.glicko;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.RatingCategory;

/**
 * How this server applies Glicko-2: game by game, with deviation that grows with idle time.
 *
 * @param initial a new player's rating; its deviation is also the maximum
 * @param period the idle time that counts as one rating period
 * @param activeFor how long after a live game a player can count as established
 * @param firstMoverAdvantage what moving first is worth, in rating points
 */
public record RatingRules(
    Glicko2 glicko,
    Rating initial,
    double minDeviation,
    int provisionalAbove,
    Duration period,
    Duration activeFor,
    double firstMoverAdvantage) {

  // Hard bounds, whatever the results.
  public static final double MIN_RATING = 100;
  public static final double MAX_RATING = 4000;
  private static final double MAX_VOLATILITY = 0.1;

  /** Daily games take weeks each. */
  private static final Duration DAILY_ACTIVE_FOR = Duration.ofDays(90);

  public PlayerRecord newcomer() {
    return new PlayerRecord(initial, 0, 0, null);
  }

  /** The rating at an instant, with its deviation increased for idle time. */
  public Rating at(PlayerRecord record, Instant when) {
    Instant last = record.lastPlayedAt();
    if (last == null || !when.isAfter(last)) {
      return record.rating();
    }
    double periods = (double) Duration.between(last, when).toMillis() / period.toMillis();
    return bounded(Glicko2.idle(record.rating(), periods));
  }

  /**
   * The player's advantage in a game, in rating points; none if it is not known who moved first.
   */
  public double advantage(@Nullable Boolean movedFirst) {
    if (movedFirst == null) {
      return 0;
    }
    return movedFirst ? firstMoverAdvantage : -firstMoverAdvantage;
  }

  /** The opponent's rating at a game, as a player with this advantage meets it. */
  public Rating against(PlayerRecord opponent, double advantage, Instant when) {
    Rating rating = at(opponent, when);
    return new Rating(rating.value() - advantage, rating.deviation(), rating.volatility());
  }

  /**
   * The player's record after a game.
   *
   * @param score 1 for a win and 0 for a loss; data that the rules are evaluated on may have draws
   */
  public PlayerRecord afterGame(
      PlayerRecord player, PlayerRecord opponent, double score, double advantage, Instant endedAt) {
    Glicko2.Result result = new Glicko2.Result(against(opponent, advantage, endedAt), score);
    return played(
        player,
        bounded(glicko.update(at(player, endedAt), List.of(result), 0)),
        score == 1,
        endedAt);
  }

  /** A win that is counted, but improves neither the rating nor the deviation. */
  public PlayerRecord afterFlaggedWin(PlayerRecord player, Instant endedAt) {
    return played(player, at(player, endedAt), true, endedAt);
  }

  /** The record with one game removed, and its rating change undone. */
  public PlayerRecord afterRefund(PlayerRecord player, double change, boolean won) {
    Rating rating = player.rating();
    return new PlayerRecord(
        bounded(new Rating(rating.value() - change, rating.deviation(), rating.volatility())),
        player.games() - 1,
        player.wins() - (won ? 1 : 0),
        player.lastPlayedAt());
  }

  /** The record with a refunded game, and its rating change, put back. */
  public PlayerRecord afterRestoration(PlayerRecord player, double change, boolean won) {
    Rating rating = player.rating();
    return new PlayerRecord(
        bounded(new Rating(rating.value() + change, rating.deviation(), rating.volatility())),
        player.games() + 1,
        player.wins() + (won ? 1 : 0),
        player.lastPlayedAt());
  }

  public boolean provisional(Rating rating) {
    return Math.round(rating.deviation()) > provisionalAbove;
  }

  /** When the player will stop being established if they stay idle; empty if they are not. */
  public Optional<Instant> establishedUntil(PlayerRecord record, RatingCategory category) {
    return reliableUntil(record, category == RatingCategory.DAILY ? DAILY_ACTIVE_FOR : activeFor);
  }

  /** When the rating is provisional if the player stays idle; in the past if it already is. */
  public Instant provisionalFrom(PlayerRecord record) {
    return reliableUntil(record, ChronoUnit.CENTURIES.getDuration()).orElse(Instant.EPOCH);
  }

  private Optional<Instant> reliableUntil(PlayerRecord record, Duration atMost) {
    Rating rating = record.rating();
    Instant last = record.lastPlayedAt();
    if (last == null || provisional(rating)) {
      return Optional.empty();
    }
    double room = Math.pow(provisionalAbove + 0.5, 2) - Math.pow(rating.deviation(), 2);
    double periods = room / Math.pow(rating.volatility() * Glicko2.SCALE, 2);
    long millis = (long) Math.min(periods * period.toMillis(), (double) atMost.toMillis());
    return Optional.of(last.plusMillis(millis));
  }

  private static PlayerRecord played(
      PlayerRecord player, Rating rating, boolean won, Instant endedAt) {
    Instant last = player.lastPlayedAt();
    return new PlayerRecord(
        rating,
        player.games() + 1,
        player.wins() + (won ? 1 : 0),
        last != null && last.isAfter(endedAt) ? last : endedAt);
  }

  private Rating bounded(Rating rating) {
    return new Rating(
        Math.max(MIN_RATING, Math.min(MAX_RATING, rating.value())),
        Math.max(minDeviation, Math.min(initial.deviation(), rating.deviation())),
        Math.min(MAX_VOLATILITY, rating.volatility()));
  }
}
