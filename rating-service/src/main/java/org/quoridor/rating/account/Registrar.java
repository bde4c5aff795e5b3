package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.players.Player;

/** Makes accounts. */
@Singleton
class Registrar {
  /** With a million guests, one new name in a million is taken, and that request is repeated. */
  private static final int GUEST_DIGITS = 12;

  private final Accounts accounts;
  private final Sessions sessions;
  private final Passwords passwords;
  private final Transactions transactions;

  Registrar(Accounts accounts, Sessions sessions, Passwords passwords, Transactions transactions) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
    this.transactions = transactions;
  }

  /** A guest who registers keeps their id, and with it their games. */
  Session register(
      String username, String password, Optional<Player> caller, KnownLogins.Client client) {
    Username name = Username.parse(username);
    if (name.reserved()) {
      throw ErrorCode.USERNAME_TAKEN
          .because("This username is reserved: it could be taken for an admin or a bot.")
          .with("rule", "reserved");
    }
    String hash = passwords.hash(password);
    return transactions.call(
        () -> {
          Optional<AccountEntity> guest =
              caller
                  .map(player -> accounts.locked(player.id()))
                  .filter(it -> it.passwordHash == null && it.status == Player.Status.ACTIVE);
          guest.ifPresent(account -> accounts.rename(account, name));
          AccountEntity account = guest.orElseGet(() -> accounts.create(name));
          account.passwordHash = hash;
          return sessions.open(accounts.changed(account), client);
        });
  }

  @Transactional
  Session guest() {
    Username name = new Username("guest-" + Secrets.digits(GUEST_DIGITS));
    return sessions.openForGuest(accounts.changed(accounts.create(name)));
  }
}
