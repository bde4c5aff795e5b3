package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.UUID;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;

/** What admins do to accounts, inside the transaction that also writes the audit log. */
@Singleton
@Transactional(Transactional.TxType.MANDATORY)
public class ModerationService {
  private final AccountRepository accounts;
  private final SessionService sessions;
  private final PasswordHasher passwords;

  ModerationService(AccountRepository accounts, SessionService sessions, PasswordHasher passwords) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
  }

  /** Refresh tokens are kept, so that a refresh can say why it fails, and work after an unban. */
  public void ban(UUID id) {
    AccountEntity account = notErased(id);
    FirstAdmin.protect(account, "banned");
    account.status = Player.Status.BANNED;
    account.tokenEpoch++;
    accounts.changed(account);
  }

  public void unban(UUID id) {
    AccountEntity account = notErased(id);
    account.status = Player.Status.ACTIVE;
    accounts.changed(account);
  }

  /** Gives the account a random password, logs it out everywhere, and returns the password. */
  public String resetPassword(UUID id) {
    AccountEntity account = registered(id);
    FirstAdmin.protect(account, "given a password this way: set QUORIDOR_ADMIN_PASSWORD");
    String password = Secrets.random(12);
    account.passwordHash = passwords.hash(password);
    // Whoever took the account over may have renewed its code.
    account.recoveryHash = null;
    sessions.closeAll(account);
    accounts.changed(account);
    return password;
  }

  public void setAdmin(UUID id, boolean admin) {
    AccountEntity account = registered(id);
    if (!admin) {
      FirstAdmin.protect(account, "demoted");
    }
    account.setRole(AccountEntity.Role.ADMIN, admin);
    accounts.changed(account);
  }

  private AccountEntity registered(UUID id) {
    AccountEntity account = notErased(id);
    if (account.guest()) {
      throw CommonError.WRONG_STATE.because("This player is a guest, and must register first.");
    }
    return account;
  }

  private AccountEntity notErased(UUID id) {
    AccountEntity account = accounts.locked(id);
    if (account.status == Player.Status.ERASED) {
      throw CommonError.WRONG_STATE.because("This account has been erased.");
    }
    return account;
  }
}
