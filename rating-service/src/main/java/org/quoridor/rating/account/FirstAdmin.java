package org.quoridor.rating.account;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;

/** The account {@code admin}, which has no default password. */
@Singleton
class FirstAdmin {
  private static final Logger LOG = Logger.getLogger(FirstAdmin.class);
  private static final Username NAME = new Username("admin");

  private final Accounts accounts;
  private final Sessions sessions;
  private final Passwords passwords;

  FirstAdmin(Accounts accounts, Sessions sessions, Passwords passwords) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
  }

  /** Keeps admins from locking everyone out. */
  static void protect(AccountEntity account, String fate) {
    if (NAME.key().equals(account.nameKey)) {
      throw ErrorCode.WRONG_STATE.because("The account \"admin\" cannot be " + fate + ".");
    }
  }

  /**
   * The operator's chosen password always wins, which is also how a lost one is replaced. The
   * launcher's random one is used only to make the account.
   */
  void ensure(
      @Observes StartupEvent event,
      @ConfigProperty(name = "quoridor.admin-password") Optional<String> chosen,
      @ConfigProperty(name = "quoridor.first-admin-password") Optional<String> random,
      Transactions transactions,
      Sql sql) {
    transactions.run(
        () -> {
          sql.takeAsLongAsNeeded();
          sql.lock("first-admin");
          Optional<AccountEntity> existing = accounts.named(NAME.text());
          if (existing.isPresent()) {
            chosen
                .filter(password -> !passwords.matches(password, existing.get().passwordHash))
                .ifPresent(password -> setPassword(accounts.locked(existing.get().id), password));
          } else {
            chosen
                .or(() -> random)
                .ifPresentOrElse(
                    password -> setPassword(accounts.create(NAME), password),
                    () -> LOG.warn("There is no admin: set QUORIDOR_ADMIN_PASSWORD to make one"));
          }
        });
  }

  private void setPassword(AccountEntity account, String password) {
    account.passwordHash = passwords.hash(password);
    account.admin = true;
    sessions.closeAll(account);
    accounts.changed(account);
  }
}
