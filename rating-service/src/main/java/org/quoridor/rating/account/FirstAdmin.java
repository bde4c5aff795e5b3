package org.quoridor.rating.account;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.Transactions;

/** The account {@code admin}, which has no default password. */
@Singleton
class FirstAdmin {
  private static final Logger LOG = Logger.getLogger(FirstAdmin.class);
  private static final Username NAME = new Username("admin");

  private final AccountRepository accounts;
  private final SessionService sessions;
  private final PasswordHasher passwords;

  FirstAdmin(AccountRepository accounts, SessionService sessions, PasswordHasher passwords) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
  }

  static boolean is(AccountEntity account) {
    return NAME.key().equals(account.nameKey);
  }

  /** Keeps admins from locking everyone out. */
  static void protect(AccountEntity account, String action) {
    if (is(account)) {
      throw CommonError.WRONG_STATE.because("The account \"admin\" cannot be " + action + ".");
    }
  }

  /** Creates the account, or gives it the password that the operator has set. */
  void ensure(
      @Observes StartupEvent event,
      AccountConfig config,
      Transactions transactions,
      AdvisoryLocks locks) {
    transactions.run(
        () -> {
          transactions.disableTimeouts();
          locks.lock("first-admin");
          Optional<AccountEntity> existing = accounts.named(NAME.text());
          if (existing.isPresent()) {
            config
                .adminPassword()
                .filter(password -> !passwords.matches(password, existing.get().passwordHash))
                .ifPresent(password -> setPassword(accounts.locked(existing.get().id), password));
          } else {
            config
                .adminPassword()
                .or(config::firstAdminPassword)
                .ifPresentOrElse(
                    password -> setPassword(accounts.create(NAME), password),
                    () -> LOG.warn("There is no admin: set QUORIDOR_ADMIN_PASSWORD to make one"));
          }
        });
  }

  private void setPassword(AccountEntity account, String password) {
    account.passwordHash = passwords.hash(password);
    account.kind = AccountEntity.Kind.PERSON;
    account.setRole(AccountEntity.Role.ADMIN, true);
    sessions.closeAll(account);
    accounts.changed(account);
  }
}
