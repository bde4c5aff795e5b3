package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.site.SiteRepository;

/**
 * What admins and moderators do to accounts, inside the transaction that also writes the audit log.
 */
@Singleton
@Transactional(Transactional.TxType.MANDATORY)
public class ModerationService {
  private static final int NEUTRAL_NAME_DIGITS = 8;

  private final AccountRepository accounts;
  private final SessionService sessions;
  private final PasswordHasher passwords;
  private final SiteRepository site;
  private final Caller caller;

  ModerationService(
      AccountRepository accounts,
      SessionService sessions,
      PasswordHasher passwords,
      SiteRepository site,
      Caller caller) {
    this.site = site;
    this.caller = caller;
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
    String password = Secrets.password();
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

  public void setModerator(UUID id, boolean moderator) {
    AccountEntity account = registered(id);
    account.setRole(AccountEntity.Role.MODERATOR, moderator);
    accounts.changed(account);
  }

  /** Returns the new name. For null it is a neutral one. */
  public String rename(UUID id, @Nullable String typed) {
    AccountEntity account = registered(id);
    FirstAdmin.protect(account, "renamed");
    Username name =
        typed == null
            ? new Username("player-" + Secrets.of("0123456789", NEUTRAL_NAME_DIGITS))
            : Username.parseNew(typed, site.stored());
    accounts.retireName(account);
    accounts.rename(account, name);
    return accounts.renamed(account).username();
  }

  /** Whether the caller may see and act on the player: a moderator has no say over the staff. */
  public boolean inReach(Player player) {
    return caller.player().admin() || !player.staff();
  }

  /**
   * The id of the player with this name or id, even an erased one, or 403 if they are out of the
   * caller's reach.
   */
  @Transactional
  public UUID idInReach(String nameOrId) {
    UUID id = accounts.idOfAny(nameOrId);
    if (!inReach(accounts.withId(id).orElseThrow().player())) {
      throw CommonError.FORBIDDEN.because("Only an admin can do this to an admin or a moderator.");
    }
    return id;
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
