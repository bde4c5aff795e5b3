package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.common.players.NameKey;

/** Checks passwords, within the limits on wrong ones. */
@Singleton
class PasswordChecker {
  private final Passwords passwords;
  private final KnownLogins known;
  private final RateLimiter limiter;

  PasswordChecker(Passwords passwords, KnownLogins known, RateLimiter limiter) {
    this.passwords = passwords;
    this.known = known;
    this.limiter = limiter;
  }

  private record Allowance(Limit limit, Object key) {}

  /** Returns if the password is the account's. A name without an account is treated alike. */
  void check(
      String username,
      Optional<AccountEntity> account,
      String password,
      KnownLogins.Client client) {
    List<Allowance> spent = new ArrayList<>();
    // A guess that was refused, or that the server was too busy to check, costs no allowance.
    boolean wrong = false;
    try {
      for (Allowance allowance : allowances(username, account.map(it -> it.id), client)) {
        limiter.spend(allowance.limit(), allowance.key());
        spent.add(allowance);
      }
      wrong = !passwords.matches(password, account.map(it -> it.passwordHash).orElse(null));
    } finally {
      if (!wrong) {
        spent.forEach(allowance -> limiter.refund(allowance.limit(), allowance.key()));
      }
    }
    if (wrong) {
      throw ErrorCode.INVALID_CREDENTIALS.error();
    }
  }

  /** A known device or address has an allowance of its own, which strangers cannot use up. */
  private List<Allowance> allowances(
      String username, Optional<UUID> account, KnownLogins.Client client) {
    // A digest, since the name is anything that a client sent, and is kept in memory as a key.
    String name = Secrets.digest(NameKey.of(username));
    if (account.filter(id -> known.knowsDevice(id, client)).isPresent()) {
      return List.of(
          new Allowance(
              Limit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS,
              List.of(name, Objects.requireNonNull(client.deviceToken()))));
    }
    Allowance own =
        new Allowance(
            Limit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS, List.of(name, client.address()));
    return account.filter(id -> known.knowsAddress(id, client)).isPresent()
        ? List.of(own)
        : List.of(own, new Allowance(Limit.WRONG_PASSWORDS_BY_ACCOUNT, name));
  }
}
