package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.common.players.NameKey;
import org.quoridor.common.players.Player;

/** What a player does by giving their password. */
@Singleton
class Credentials {
  private final Accounts accounts;
  private final Sessions sessions;
  private final Passwords passwords;
  private final Transactions transactions;
  private final RateLimiter limiter;

  Credentials(
      Accounts accounts,
      Sessions sessions,
      Passwords passwords,
      Transactions transactions,
      RateLimiter limiter) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
    this.transactions = transactions;
    this.limiter = limiter;
  }

  Session login(String username, String password, String address) {
    return withPassword(username, password, address, account -> sessions.open(account.toPlayer()));
  }

  void changePassword(Player player, String current, String replacement, String address) {
    if (player.guest()) {
      throw ErrorCode.WRONG_STATE.because("A guest has no password: register to get one.");
    }
    String hash = passwords.hash(replacement);
    withPassword(
        player.username(),
        current,
        address,
        account -> {
          account.passwordHash = hash;
          sessions.closeAll(account);
          return accounts.changed(account);
        });
  }

  void erase(Player player, @Nullable String password, String address) {
    if (player.guest()) {
      transactions.run(() -> erase(accounts.locked(player.id())));
    } else if (password == null) {
      throw ErrorCode.BAD_REQUEST.because("Field \"password\" is required.");
    } else {
      withPassword(player.username(), password, address, this::erase);
    }
  }

  private Player erase(AccountEntity account) {
    FirstAdmin.protect(account, "erased");
    accounts.releaseName(account);
    account.username = Player.ERASED_NAME;
    account.passwordHash = null;
    account.admin = false;
    account.status = Player.Status.ERASED;
    sessions.closeAll(account);
    return accounts.changed(account);
  }

  /** Checks the password, and then does the work on the locked account in a transaction. */
  private <T> T withPassword(
      String username, String password, String address, Function<AccountEntity, T> work) {
    // A digest, since the name is anything that a client sent, and is kept in memory as a key.
    String name = Secrets.digest(NameKey.of(username));
    Optional<AccountEntity> found = transactions.call(() -> accounts.named(username));
    String hash = found.map(account -> account.passwordHash).orElse(null);
    limiter.spend(Limit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS, List.of(name, address));
    limiter.spend(Limit.WRONG_PASSWORDS_BY_ACCOUNT, name);
    // One that the server was too busy to check is no wrong guess.
    boolean wrong = false;
    try {
      wrong = !passwords.matches(password, hash);
    } finally {
      if (!wrong) {
        limiter.refund(Limit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS, List.of(name, address));
        limiter.refund(Limit.WRONG_PASSWORDS_BY_ACCOUNT, name);
      }
    }
    if (wrong) {
      throw ErrorCode.INVALID_CREDENTIALS.error();
    }
    return transactions.call(
        () -> {
          AccountEntity account = accounts.locked(found.orElseThrow().id);
          if (!Objects.equals(account.passwordHash, hash)) {
            throw ErrorCode.INVALID_CREDENTIALS.error();
          }
          return work.apply(account);
        });
  }
}
