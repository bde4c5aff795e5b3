package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.auth.AccessToken;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.players.Player;
import org.quoridor.rating.keys.SigningKeys;

/**
 * Issues, rotates and revokes tokens. Each of these holds the account's lock, so that a refresh
 * cannot slip a new token past a logout or a change of password.
 */
@Singleton
class Sessions implements PanacheRepositoryBase<RefreshTokenEntity, String> {
  private static final Duration REFRESH_LIFE = Duration.ofDays(90);

  /** Two tabs, or a lost answer, may use a token twice. Any later, and it was stolen. */
  private static final Duration REUSE_GRACE = Duration.ofSeconds(60);

  private final Accounts accounts;
  private final SigningKeys keys;
  private final ServerClock clock;
  private final KnownLogins known;

  Sessions(Accounts accounts, SigningKeys keys, ServerClock clock, KnownLogins known) {
    this.known = known;
    this.accounts = accounts;
    this.keys = keys;
    this.clock = clock;
  }

  void sweepExpired(@Observes StartupEvent event, Loops loops, Sql sql) {
    loops.every(
        Duration.ofMinutes(1),
        "expired-tokens",
        () ->
            sql.run(
                "delete from refresh_tokens where hash in"
                    + " (select hash from refresh_tokens where expires_at < ? limit 20000)",
                clock.now()));
  }

  /** A session for someone who has given their password. */
  Session open(Player player, KnownLogins.Client client) {
    return issue(player, UUID.randomUUID(), known.remember(player.id(), client));
  }

  Session openForGuest(Player guest) {
    return issue(guest, UUID.randomUUID(), null);
  }

  /** Empty for a bad token: the caller refuses it after the commit, so a revocation stands. */
  @Transactional
  Optional<Session> refresh(String refreshToken, String address) {
    String hash = Secrets.digest(refreshToken);
    Optional<AccountEntity> account = lockOwner(hash);
    Instant now = clock.now();
    Optional<RefreshTokenEntity> found =
        findByIdOptional(hash).filter(token -> now.isBefore(token.expiresAt));
    if (account.isEmpty() || found.isEmpty()) {
      return Optional.empty();
    }
    RefreshTokenEntity token = found.get();
    if (token.usedAt == null) {
      token.usedAt = now;
    } else if (now.isAfter(token.usedAt.plus(REUSE_GRACE))) {
      delete("family", token.family);
      return Optional.empty();
    }
    if (account.get().passwordHash != null) {
      known.rememberAddress(token.accountId, address);
    }
    return Optional.of(issue(account.get().toPlayer(), token.family, null));
  }

  @Transactional
  void close(String refreshToken) {
    String hash = Secrets.digest(refreshToken);
    if (lockOwner(hash).isPresent()) {
      findByIdOptional(hash).ifPresent(token -> delete("family", token.family));
    }
  }

  /** Withdraws every token of a locked account; the caller then announces the change. */
  void closeAll(AccountEntity account) {
    account.tokenEpoch++;
    delete("accountId", account.id);
  }

  private Optional<AccountEntity> lockOwner(String hash) {
    return find("select accountId from RefreshTokenEntity where hash = ?1", hash)
        .project(UUID.class)
        .firstResultOptional()
        .map(accounts::locked);
  }

  private Session issue(Player player, UUID family, @Nullable String deviceToken) {
    if (player.status() != Player.Status.ACTIVE) {
      throw ErrorCode.BANNED.error();
    }
    Instant now = clock.now();
    String refreshToken = Secrets.random(32);
    RefreshTokenEntity token = new RefreshTokenEntity();
    token.hash = Secrets.digest(refreshToken);
    token.family = family;
    token.accountId = player.id();
    token.expiresAt = now.plus(REFRESH_LIFE);
    persist(token);
    return new Session(
        keys.sign(AccessToken.claims(player, now, now.plus(SigningKeys.TOKEN_LIFE))),
        refreshToken,
        SigningKeys.TOKEN_LIFE.toSeconds(),
        new Session.SessionPlayer(
            player.id().toString(), player.username(), player.guest(), player.admin()),
        deviceToken);
  }
}
