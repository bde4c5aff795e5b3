package org.quoridor.rating;

import java.time.Duration;
import org.quoridor.platform.api.Limit;

/** The rate limits of rating-service. */
public enum RatingLimit implements Limit {
  REGISTRATIONS_BY_ADDRESS(300, 60, "registrations from this address"),
  GUESTS_BY_ADDRESS(600, 60, "guests from this address"),
  PREFERENCES_BY_PLAYER(120, 10, "follows, blocks and changes of preferences"),
  SUBSCRIPTIONS_BY_PLAYER(60, 10, "subscriptions and Telegram links"),
  API_TOKENS_BY_PLAYER(30, 60, "new API tokens"),
  TOKEN_TRADES_BY_ADDRESS(600, 10, "trades of API tokens from this address"),
  DATA_EXPORTS_BY_PLAYER(10, 60, "downloads of your data"),
  REPORTS_BY_PLAYER(10, 60, "reports"),
  REPORTS_BY_ADDRESS(60, 60, "reports from this address"),
  LOGINS_BY_ADDRESS(600, 10, "logins from this address"),
  /** Counted by account and address together, so that a stranger cannot lock the owner out. */
  WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS(10, 10, "wrong passwords for this account"),
  /** Limits distributed guessing. Addresses and devices that the owner has used are exempt. */
  WRONG_PASSWORDS_BY_ACCOUNT(200, 60, "wrong passwords for this account");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
  private final Rate rate;

  RatingLimit(int count, int minutes, String what) {
    rate = new Rate(count, Duration.ofMinutes(minutes), what);
  }

  @Override
  public Rate rate() {
    return rate;
  }
}
