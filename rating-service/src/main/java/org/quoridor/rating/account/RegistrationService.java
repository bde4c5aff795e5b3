package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.quoridor.contracts.Player;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.RatingError;

/** Makes accounts. */
@Singleton
class RegistrationService {
  /** With a million guests, one new name in a million collides, and needs a retry. */
  private static final int GUEST_DIGITS = 12;

  private final AccountRepository accounts;
  private final SessionService sessions;
  private final PasswordHasher passwords;
  private final Transactions transactions;

  RegistrationService(
      AccountRepository accounts,
      SessionService sessions,
      PasswordHasher passwords,
      Transactions transactions) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.passwords = passwords;
    this.transactions = transactions;
  }

  /**
   * A guest who registers keeps their id, and with it their games. A bot is always a new account.
   */
  Session register(
      String username,
      String password,
      boolean bot,
      Optional<Player> caller,
      KnownLoginRepository.Client client) {
    Username name = Username.parse(username);
    if (name.reserved()) {
      throw RatingError.USERNAME_TAKEN
          .because(
              "This username is reserved: it could be taken for an admin, a bot, a guest or an"
                  + " empty seat.")
          .with("rule", "reserved");
    }
    String hash = passwords.hash(password);
    return transactions.call(
        () -> {
          Optional<AccountEntity> guest =
              caller
                  .filter(player -> !bot)
                  .map(player -> accounts.locked(player.id()))
                  .filter(it -> it.guest() && it.status == Player.Status.ACTIVE);
          guest.ifPresent(account -> accounts.rename(account, name));
          AccountEntity account = guest.orElseGet(() -> accounts.create(name));
          account.passwordHash = hash;
          account.kind = bot ? AccountEntity.Kind.BOT : AccountEntity.Kind.PERSON;
          String code = RecoveryCodes.renew(account);
          return sessions.open(accounts.changed(account), client).withRecoveryCode(code);
        });
  }

  @Transactional
  Session guest() {
    Username name = new Username("guest-" + Secrets.of("0123456789", GUEST_DIGITS));
    return sessions.openForGuest(accounts.changed(accounts.create(name)));
  }
}
