package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.RatingError;

/**
 * Actions that require a password or a recovery code. Each is applied to the stored account under a
 * row lock.
 */
@Singleton
class CredentialService {
  private final AccountRepository accounts;
  private final SessionService sessions;
  private final PasswordHasher passwords;
  private final PasswordChecker checker;
  private final KnownLoginRepository known;
  private final Transactions transactions;

  CredentialService(
      AccountRepository accounts,
      SessionService sessions,
      PasswordHasher passwords,
      PasswordChecker checker,
      KnownLoginRepository known,
      Transactions transactions) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
    this.checker = checker;
    this.known = known;
    this.transactions = transactions;
  }

  Session login(String username, String password, KnownLoginRepository.Client client) {
    Optional<AccountEntity> found = transactions.call(() -> accounts.named(username));
    if (found.isEmpty()) {
      refuseFormerName(username, password, client);
    }
    checker.check(username, found, password, client);
    return ifUnchanged(found.orElseThrow(), account -> sessions.open(account.toPlayer(), client));
  }

  /** Someone who was renamed while logged out has no other way to learn their name. */
  private void refuseFormerName(
      String username, String password, KnownLoginRepository.Client client) {
    Optional<AccountEntity> renamed = transactions.call(() -> accounts.formerlyNamed(username));
    if (renamed.isPresent()) {
      String name = renamed.get().username;
      checker.check(name, renamed, password, client);
      throw RatingError.INVALID_CREDENTIALS
          .because("A moderator has changed your name: log in as " + name + ".")
          .with("rule", "renamed")
          .with("username", name);
    }
  }

  void changePassword(
      UUID player, String current, String replacement, KnownLoginRepository.Client client) {
    AccountEntity seen = stored(player);
    if (seen.guest()) {
      throw CommonError.WRONG_STATE.because("A guest has no password: register to get one.");
    }
    String hash = passwords.hash(replacement);
    checker.checkOwn(seen, current, client);
    ifUnchanged(
        seen,
        account -> {
          account.passwordHash = hash;
          // Whoever else knew the old password may have renewed the code.
          account.recoveryHash = null;
          sessions.closeAll(account);
          return accounts.changed(account);
        });
  }

  String renewRecoveryCode(UUID player, String password, KnownLoginRepository.Client client) {
    AccountEntity seen = stored(player);
    if (seen.guest()) {
      throw CommonError.WRONG_STATE.because("A guest has no password: register to get one.");
    }
    FirstAdmin.protect(seen, "given a recovery code: set QUORIDOR_ADMIN_PASSWORD");
    checker.checkOwn(seen, password, client);
    return ifUnchanged(seen, RecoveryCodes::renew);
  }

  boolean isRecoveryCode(UUID player, String code) {
    return RecoveryCodes.matches(stored(player), code);
  }

  /** Spends the code, ends every session, and opens one that carries the next code. */
  Session recover(
      String username, String code, String newPassword, KnownLoginRepository.Client client) {
    String hash = passwords.hash(newPassword);
    return transactions.call(
        () -> {
          AccountEntity account =
              accounts
                  .named(username)
                  .map(found -> accounts.locked(found.id))
                  .filter(found -> RecoveryCodes.matches(found, code))
                  .orElseThrow(RatingError.INVALID_RECOVERY_CODE::error);
          account.passwordHash = hash;
          String next = RecoveryCodes.renew(account);
          sessions.closeAll(account);
          return sessions.open(accounts.changed(account), client).withRecoveryCode(next);
        });
  }

  void erase(UUID player, @Nullable String password, KnownLoginRepository.Client client) {
    AccountEntity seen = stored(player);
    if (!seen.guest()) {
      if (password == null) {
        throw CommonError.BAD_REQUEST.because("Field \"password\" is required.");
      }
      checker.checkOwn(seen, password, client);
    }
    ifUnchanged(seen, this::erase);
  }

  private Player erase(AccountEntity account) {
    FirstAdmin.protect(account, "erased");
    accounts.releaseName(account);
    accounts.disownRetiredNames(account);
    account.username = Player.ERASED_NAME;
    account.passwordHash = null;
    account.recoveryHash = null;
    account.roles = Set.of();
    account.status = Player.Status.ERASED;
    sessions.closeAll(account);
    known.forget(account.id);
    return accounts.changed(account);
  }

  private AccountEntity stored(UUID player) {
    return transactions
        .call(() -> accounts.findByIdOptional(player))
        .orElseThrow(CommonError.TOKEN_REVOKED::error);
  }

  /** Runs the work in a transaction, unless the password has changed or the account is banned. */
  private <T> T ifUnchanged(AccountEntity seen, Function<AccountEntity, T> work) {
    return transactions.call(
        () -> {
          AccountEntity account = accounts.locked(seen.id);
          if (!Objects.equals(account.passwordHash, seen.passwordHash)) {
            throw RatingError.INVALID_CREDENTIALS.error();
          }
          if (account.status == Player.Status.BANNED) {
            throw CommonError.BANNED.error();
          }
          return work.apply(account);
        });
  }
}
