package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.api.NameList;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.rating.RatingError;

/** Makes accounts. */
@Singleton
public class RegistrationService {
  /** Few enough to say aloud. A name that is taken is tried again with a digit more. */
  private static final int GUEST_DIGITS = 5;

  private final AccountRepository accounts;
  private final SessionService sessions;
  private final PasswordHasher passwords;
  private final Transactions transactions;
  private final SiteRepository site;
  private final InvitationService invitations;
  private final AuditRepository audit;

  RegistrationService(
      AccountRepository accounts,
      SessionService sessions,
      PasswordHasher passwords,
      Transactions transactions,
      SiteRepository site,
      InvitationService invitations,
      AuditRepository audit) {
    this.site = site;
    this.invitations = invitations;
    this.audit = audit;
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
      @Nullable String invitation,
      Optional<Player> caller,
      KnownLoginRepository.Client client) {
    SiteSettings settings = site.stored();
    // Checked first, so that a stranger learns nothing of the names, and costs no hash.
    Optional<UUID> invited =
        settings.access().needsInvitation()
            ? Optional.of(invitations.require(invitation))
            : Optional.empty();
    Username name = Username.parseNew(username, settings);
    String hash = passwords.hash(password);
    return transactions.call(
        () -> {
          invited.ifPresent(invitations::use);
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
          return sessions
              .open(
                  guest.isPresent() ? accounts.renamed(account) : accounts.changed(account), client)
              .withRecoveryCode(code);
        });
  }

  /** An account's name, and the password that it was given. */
  public record NewLogin(
      String username, @Schema(description = "It is shown only in this answer.") String password) {}

  /** Makes all the accounts, or none. */
  List<NewLogin> registerAll(NameList list) {
    SiteSettings settings = site.stored();
    Map<String, Integer> lineOfShape = new HashMap<>();
    List<Username> names =
        list.mapAll(
            line -> {
              Username name = Username.parseNew(line.name(), settings);
              for (String shape : name.skeletons()) {
                Integer earlier = lineOfShape.putIfAbsent(shape, line.number());
                if (earlier != null) {
                  throw RatingError.USERNAME_TAKEN
                      .because("This name repeats line " + earlier + ", or looks like it.")
                      .with("rule", "repeated");
                }
              }
              accounts.checkFree(name);
              return name;
            });
    List<NewLogin> logins =
        names.stream().map(name -> new NewLogin(name.text(), Secrets.password())).toList();
    Iterator<String> hashes =
        logins.stream().map(login -> passwords.hash(login.password())).toList().iterator();
    transactions.run(
        () -> {
          List<UUID> made =
              list.mapAll(
                  line -> {
                    AccountEntity account = accounts.create(Username.parse(line.name()));
                    account.passwordHash = hashes.next();
                    account.kind = AccountEntity.Kind.PERSON;
                    account.madeByAdmin = true;
                    return accounts.changed(account).id();
                  });
          audit.record("create_accounts", "players", "Accounts: " + made.size() + ".", made);
        });
    return logins;
  }

  @Transactional
  Session guest() {
    Username name =
        IntStream.iterate(GUEST_DIGITS, digits -> digits + 1)
            .mapToObj(digits -> new Username("guest-" + Secrets.of("0123456789", digits)))
            .filter(accounts::lockIfFree)
            .findFirst()
            .orElseThrow();
    return sessions.openForGuest(accounts.changed(accounts.create(name)));
  }
}
