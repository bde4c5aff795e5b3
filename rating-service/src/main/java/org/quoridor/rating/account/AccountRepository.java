package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Event.PlayerRenamed;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.AccountCachePolicy;
import org.quoridor.platform.auth.LookAlikes;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.RatingError;

/** Stores accounts, rejects look-alike names, and publishes each change to every service. */
@Singleton
public class AccountRepository extends Repository
    implements PanacheRepositoryBase<AccountEntity, UUID> {

  private final Outbox outbox;
  private final Event<PlayerChanged> here;

  AccountRepository(Outbox outbox, Event<PlayerChanged> here) {
    this.outbox = outbox;
    this.here = here;
  }

  /** This service has the accounts themselves, so it checks every token against the stored one. */
  @Produces
  @Singleton
  static AccountCachePolicy cachePolicy() {
    return cached -> false;
  }

  /**
   * An account as an admin sees it.
   *
   * @param needsRecoveryCode it has none, and can get one
   */
  public record Account(
      Player player, Instant createdAt, boolean hasRecoveryCode, boolean needsRecoveryCode) {
    static Account of(AccountEntity row) {
      return new Account(
          row.toPlayer(),
          row.createdAt,
          row.recoveryHash != null,
          row.recoveryHash == null && !row.guest() && !FirstAdmin.is(row) && !row.madeByAdmin);
    }
  }

  /** The player with this id, or with this name however it is typed, or 404. */
  public Player playerNamed(String nameOrId) {
    return withId(idOf(nameOrId)).orElseThrow(AccountRepository::noSuchName).player();
  }

  /** Like {@link #playerNamed}, but returns only the id, and needs no transaction. */
  public UUID idOf(String nameOrId) {
    Optional<UUID> id = WireFormat.id(nameOrId.strip());
    return sql.statement(
            "select id from accounts where %s = :key and status <> 'ERASED'"
                .formatted(id.isPresent() ? "id" : "name_key"))
        .bind("key", id.isPresent() ? id.get() : NameKey.of(nameOrId))
        .first(UUID.class)
        .orElseThrow(AccountRepository::noSuchName);
  }

  /** The players among these who have not been erased or pruned, in the same order. */
  public List<Player> existing(List<UUID> ids) {
    return list("id in ?1 and status <> ERASED", ids).stream()
        .map(AccountEntity::toPlayer)
        .sorted(Comparator.comparingInt(player -> ids.indexOf(player.id())))
        .toList();
  }

  private static ApiException noSuchName() {
    return CommonError.NOT_FOUND.because("No player has this name.");
  }

  /** Like {@link #idOf}, but it also finds an erased account by its id. */
  public UUID idOfAny(String nameOrId) {
    return WireFormat.id(nameOrId.strip())
        .filter(id -> sql.statement("select from accounts where id = :id").bind("id", id).exists())
        .orElseGet(() -> idOf(nameOrId));
  }

  public Optional<Account> withId(UUID id) {
    return findByIdOptional(id).map(Account::of);
  }

  Optional<AccountEntity> named(String username) {
    return find("nameKey", NameKey.of(username)).firstResultOptional();
  }

  /** The status, which nobody else can change until this transaction ends. */
  public Player.Status lockStatus(UUID id) {
    return locked(id).status;
  }

  /** The account, which nobody else can change until this transaction ends. */
  AccountEntity locked(UUID id) {
    AccountEntity account =
        findByIdOptional(id).orElseThrow(() -> CommonError.NOT_FOUND.because("No such player."));
    getEntityManager().refresh(account, LockModeType.PESSIMISTIC_WRITE);
    return account;
  }

  /** A new guest account. The caller finishes it with {@link #changed}. */
  AccountEntity create(Username name) {
    AccountEntity account = new AccountEntity();
    account.id = UUID.randomUUID();
    account.username = name.text();
    account.status = Player.Status.ACTIVE;
    account.kind = AccountEntity.Kind.GUEST;
    account.createdAt = clock.now();
    persistAndFlush(account);
    rename(account, name);
    return account;
  }

  void rename(AccountEntity account, Username name) {
    releaseName(account);
    Set<String> skeletons = name.skeletons();
    int claimed =
        sql.statement(
                "insert into name_shapes as stored select unnest(:shapes), :id on conflict (shape)"
                    + " do update set retired = false where stored.account_id = :id")
            .bind("shapes", skeletons.toArray(String[]::new))
            .bind("id", account.id)
            .run();
    if (claimed < skeletons.size()) {
      throw taken();
    }
    account.username = name.text();
    account.nameKey = name.key();
  }

  private static ApiException taken() {
    return RatingError.USERNAME_TAKEN
        .because("This username, or one that looks like it, is taken.")
        .with("rule", "taken");
  }

  void checkFree(Username name) {
    if (isTaken(name)) {
      throw taken();
    }
  }

  /** Whether the name is free. Others who ask this wait until this transaction ends. */
  boolean lockIfFree(Username name) {
    sql.statement("select from pg_advisory_xact_lock(hashtextextended(:name, 0))")
        .bind("name", name.text())
        .exists();
    return !isTaken(name);
  }

  private boolean isTaken(Username name) {
    return sql.statement("select from name_shapes where shape = any(:shapes)")
        .bind("shapes", name.skeletons().toArray(String[]::new))
        .exists();
  }

  /** From now on no other account can take its present name. */
  void retireName(AccountEntity account) {
    sql.statement("update name_shapes set retired = true where account_id = :id")
        .bind("id", account.id)
        .run();
  }

  /** The account that had this name before a moderator replaced it. */
  Optional<AccountEntity> formerlyNamed(String username) {
    return sql.statement(
            "select account_id from name_shapes where shape = any(:shapes) and retired and"
                + " account_id is not null limit 1")
        .bind("shapes", LookAlikes.skeletons(username).toArray(String[]::new))
        .first(UUID.class)
        .flatMap(this::findByIdOptional);
  }

  /** They stay taken, and no longer lead to the account. */
  void disownRetiredNames(AccountEntity account) {
    sql.statement("update name_shapes set account_id = null where account_id = :id and retired")
        .bind("id", account.id)
        .run();
  }

  void releaseName(AccountEntity account) {
    sql.statement("delete from name_shapes where account_id = :id and not retired")
        .bind("id", account.id)
        .run();
    account.nameKey = null;
  }

  /** Like {@link #changed}, after a {@link #rename}. */
  Player renamed(AccountEntity account) {
    Player player = changed(account);
    outbox.publish(new PlayerRenamed(player));
    return player;
  }

  /** Announces the account's new state, to this service at once and to the others by event. */
  Player changed(AccountEntity account) {
    account.version++;
    flush();
    PlayerChanged event = new PlayerChanged(account.toPlayer());
    outbox.publish(event);
    here.fire(event);
    return event.player();
  }
}
