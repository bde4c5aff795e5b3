package org.quoridor.rating.glicko;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * How this server applies Glicko-2: game by game, with deviation that grows with idle time.
 *
 * @param initial a new player's rating; its deviation is also the highest there is
 * @param period the idle time that counts as one rating period
 * @param activeFor how long after a game a player can count as established
 */
public record RatingRules(
    Glicko2 glicko,
    Rating initial,
    double minDeviation,
    int provisionalAbove,
    Duration period,
    Duration activeFor) {

  // No run of results, however lopsided, takes a rating out of these.
  public static final double MIN_RATING = 100;
  public static final double MAX_RATING = 4000;
  private static final double MAX_VOLATILITY = 0.1;

  /** What the settings give unless they are changed. */
  public static final RatingRules DEFAULT =
      new RatingRules(
          new Glicko2(0.5),
          new Rating(1500, 350, 0.06),
          45,
          110,
          Duration.ofDays(30),
          Duration.ofDays(30));

  public Form newcomer() {
    return new Form(initial, 0, 0, null);
  }

  /** The rating at an instant, with the doubt that idle time has added. */
  public Rating at(Form form, Instant when) {
    Instant last = form.lastPlayedAt();
    if (last == null || !when.isAfter(last)) {
      return form.rating();
    }
    double periods = (double) Duration.between(last, when).toMillis() / period.toMillis();
    return bounded(Glicko2.idle(form.rating(), periods));
  }

  public Form afterGame(Form player, Form opponent, boolean won, Instant endedAt) {
    return afterResult(player, opponent, won ? 1 : 0, endedAt);
  }

  /**
   * The same for any score from 0 to 1, so that the rules can be tried on games that have draws.
   */
  public Form afterResult(Form player, Form opponent, double score, Instant endedAt) {
    Glicko2.Result result = new Glicko2.Result(at(opponent, endedAt), score);
    return played(
        player,
        bounded(glicko.update(at(player, endedAt), List.of(result), 0)),
        score == 1,
        endedAt);
  }

  /** A win that is counted, but earns neither points nor certainty. */
  public Form afterWorthlessWin(Form player, Instant endedAt) {
    return played(player, at(player, endedAt), true, endedAt);
  }

  /** The player with one game struck from their record, and its change of rating undone. */
  public Form afterRefund(Form player, double change, boolean won) {
    Rating rating = player.rating();
    return new Form(
        bounded(new Rating(rating.value() - change, rating.deviation(), rating.volatility())),
        player.games() - 1,
        player.wins() - (won ? 1 : 0),
        player.lastPlayedAt());
  }

  public boolean provisional(Rating rating) {
    return Math.round(rating.deviation()) > provisionalAbove;
  }

  /** When idleness will end the player's being established; empty if they are not. */
  public Optional<Instant> establishedUntil(Form form) {
    Rating rating = form.rating();
    Instant last = form.lastPlayedAt();
    if (last == null || provisional(rating)) {
      return Optional.empty();
    }
    double room = Math.pow(provisionalAbove + 0.5, 2) - Math.pow(rating.deviation(), 2);
    double periods = room / Math.pow(rating.volatility() * Glicko2.SCALE, 2);
    long millis = (long) Math.min(periods * period.toMillis(), (double) activeFor.toMillis());
    return Optional.of(last.plusMillis(millis));
  }

  private static Form played(Form player, Rating rating, boolean won, Instant endedAt) {
    Instant last = player.lastPlayedAt();
    return new Form(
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
