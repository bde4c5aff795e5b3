package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.api.Limit;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.rating.RatingError;
import org.quoridor.rating.RatingLimit;

/** Checks passwords, and rate-limits wrong guesses. */
@Singleton
class PasswordChecker {
  private final PasswordHasher passwords;
  private final KnownLoginRepository known;
  private final SharedLimitRepository limiter;

  PasswordChecker(
      PasswordHasher passwords, KnownLoginRepository known, SharedLimitRepository limiter) {
    this.passwords = passwords;
    this.known = known;
    this.limiter = limiter;
  }

  private record Allowance(Limit limit, Object key) {}

  /** Throws unless the password is correct. An unknown name is treated like a wrong password. */
  void check(
      String username,
      Optional<AccountEntity> account,
      String password,
      KnownLoginRepository.Client client) {
    if (isWrong(username, account, password, client)) {
      throw RatingError.INVALID_CREDENTIALS.error();
    }
  }

  /** For a player who is logged in, and so has typed no name. */
  void checkOwn(AccountEntity account, String password, KnownLoginRepository.Client client) {
    if (isWrong(account.username, Optional.of(account), password, client)) {
      throw RatingError.INVALID_CREDENTIALS
          .because("The password is wrong.")
          .with("rule", "password");
    }
  }

  private boolean isWrong(
      String username,
      Optional<AccountEntity> account,
      String password,
      KnownLoginRepository.Client client) {
    List<Allowance> spent = new ArrayList<>();
    // A guess that was rate-limited, or that the server was too busy to check, is refunded.
    boolean wrong = false;
    try {
      for (Allowance allowance : allowances(username, account.map(it -> it.id), client)) {
        limiter.consume(allowance.limit(), allowance.key());
        spent.add(allowance);
      }
      wrong = !passwords.matches(password, account.map(it -> it.passwordHash).orElse(null));
    } finally {
      if (!wrong) {
        spent.forEach(allowance -> limiter.refund(allowance.limit(), allowance.key()));
      }
    }
    return wrong;
  }

  /** A known device or address has its own rate limit, which other clients cannot exhaust. */
  private List<Allowance> allowances(
      String username, Optional<UUID> account, KnownLoginRepository.Client client) {
    // Hashed, so that no name can pass for another name and an address.
    String name = Secrets.digest(NameKey.of(username));
    if (account.filter(id -> known.knowsDevice(id, client)).isPresent()) {
      return List.of(
          new Allowance(
              RatingLimit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS,
              List.of(name, Objects.requireNonNull(client.deviceToken()))));
    }
    Allowance own =
        new Allowance(
            RatingLimit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS, List.of(name, client.address()));
    return account.filter(id -> known.knowsAddress(id, client)).isPresent()
        ? List.of(own)
        : List.of(own, new Allowance(RatingLimit.WRONG_PASSWORDS_BY_ACCOUNT, name));
  }
}
