package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.players.Player;

/** What a player does by giving their password. Each is decided on the stored, locked account. */
@Singleton
class Credentials {
  private final Accounts accounts;
  private final Sessions sessions;
  private final Passwords passwords;
  private final PasswordChecker checker;
  private final KnownLogins known;
  private final Transactions transactions;

  Credentials(
      Accounts accounts,
      Sessions sessions,
      Passwords passwords,
      PasswordChecker checker,
      KnownLogins known,
      Transactions transactions) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
    this.checker = checker;
    this.known = known;
    this.transactions = transactions;
  }

  Session login(String username, String password, KnownLogins.Client client) {
    Optional<AccountEntity> found = transactions.call(() -> accounts.named(username));
    checker.check(username, found, password, client);
    return ifUnchanged(found.orElseThrow(), account -> sessions.open(account.toPlayer(), client));
  }

  void changePassword(UUID player, String current, String replacement, KnownLogins.Client client) {
    AccountEntity seen = stored(player);
    if (seen.passwordHash == null) {
      throw ErrorCode.WRONG_STATE.because("A guest has no password: register to get one.");
    }
    String hash = passwords.hash(replacement);
    checker.check(seen.username, Optional.of(seen), current, client);
    ifUnchanged(
        seen,
        account -> {
          account.passwordHash = hash;
          sessions.closeAll(account);
          return accounts.changed(account);
        });
  }

  void erase(UUID player, @Nullable String password, KnownLogins.Client client) {
    AccountEntity seen = stored(player);
    if (seen.passwordHash != null) {
      if (password == null) {
        throw ErrorCode.BAD_REQUEST.because("Field \"password\" is required.");
      }
      checker.check(seen.username, Optional.of(seen), password, client);
    }
    ifUnchanged(seen, this::erase);
  }

  private Player erase(AccountEntity account) {
    FirstAdmin.protect(account, "erased");
    accounts.releaseName(account);
    account.username = Player.ERASED_NAME;
    account.passwordHash = null;
    account.admin = false;
    account.status = Player.Status.ERASED;
    sessions.closeAll(account);
    known.forget(account.id);
    return accounts.changed(account);
  }

  private AccountEntity stored(UUID player) {
    return transactions
        .call(() -> accounts.findByIdOptional(player))
        .orElseThrow(ErrorCode.TOKEN_REVOKED::error);
  }

  /** Does the work in a transaction, unless the account has got another password or a ban since. */
  private <T> T ifUnchanged(AccountEntity seen, Function<AccountEntity, T> work) {
    return transactions.call(
        () -> {
          AccountEntity account = accounts.locked(seen.id);
          if (!Objects.equals(account.passwordHash, seen.passwordHash)) {
            throw ErrorCode.INVALID_CREDENTIALS.error();
          }
          if (account.status == Player.Status.BANNED) {
            throw ErrorCode.BANNED.error();
          }
          return work.apply(account);
        });
  }
}
