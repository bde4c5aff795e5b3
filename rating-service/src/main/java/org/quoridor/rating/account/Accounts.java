package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.events.Event.PlayerChanged;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.players.NameKey;
import org.quoridor.common.players.Player;

/** Stores accounts, keeps their names apart, and tells every service of each change. */
@Singleton
public class Accounts implements PanacheRepositoryBase<AccountEntity, UUID> {

  private final Sql sql;
  private final Outbox outbox;
  private final Event<PlayerChanged> here;
  private final ServerClock clock;

  Accounts(Sql sql, Outbox outbox, Event<PlayerChanged> here, ServerClock clock) {
    this.sql = sql;
    this.outbox = outbox;
    this.here = here;
    this.clock = clock;
  }

  /** An account as an admin sees it. */
  public record Account(Player player, Instant createdAt) {
    static Account of(AccountEntity row) {
      return new Account(row.toPlayer(), row.createdAt);
    }
  }

  /** The player of this name, however it is typed, or 404. */
  public Player playerNamed(String username) {
    return named(username).orElseThrow(Accounts::noSuchName).toPlayer();
  }

  /** Only the id of {@link #playerNamed}, which takes no transaction. */
  public UUID idOf(String username) {
    return sql.first(
            "select id from accounts where name_key = ?",
            row -> Sql.id(row, "id"),
            NameKey.of(username))
        .orElseThrow(Accounts::noSuchName);
  }

  private static ApiException noSuchName() {
    return ErrorCode.NOT_FOUND.because("No player has this name.");
  }

  public Optional<Account> withId(UUID id) {
    return findByIdOptional(id).map(Account::of);
  }

  Optional<AccountEntity> named(String username) {
    return find("nameKey", NameKey.of(username)).firstResultOptional();
  }

  /** The account, which nobody else can change until this transaction ends. */
  AccountEntity locked(UUID id) {
    AccountEntity account =
        findByIdOptional(id).orElseThrow(() -> ErrorCode.NOT_FOUND.because("No such player."));
    getEntityManager().refresh(account, LockModeType.PESSIMISTIC_WRITE);
    return account;
  }

  /** A new account without a password. The caller finishes it with {@link #changed}. */
  AccountEntity create(Username name) {
    AccountEntity account = new AccountEntity();
    account.id = UUID.randomUUID();
    account.username = name.text();
    account.status = Player.Status.ACTIVE;
    account.createdAt = clock.now();
    persistAndFlush(account);
    rename(account, name);
    return account;
  }

  void rename(AccountEntity account, Username name) {
    releaseName(account);
    Set<String> shapes = name.shapes();
    int claimed =
        sql.run(
            "insert into name_shapes select unnest(?), ? on conflict do nothing",
            shapes.toArray(String[]::new),
            account.id);
    if (claimed < shapes.size()) {
      throw ErrorCode.USERNAME_TAKEN
          .because("This username, or one that looks like it, is taken.")
          .with("rule", "taken");
    }
    account.username = name.text();
    account.nameKey = name.key();
  }

  void releaseName(AccountEntity account) {
    sql.run("delete from name_shapes where account_id = ?", account.id);
    account.nameKey = null;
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
