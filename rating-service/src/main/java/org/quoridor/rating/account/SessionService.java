package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;

/**
 * Issues, rotates and revokes tokens. Each of these holds the account's lock, so that a refresh
 * cannot slip a new token past a logout or a change of password.
 */
@Singleton
class SessionService {
  private static final Duration REFRESH_LIFE = Duration.ofDays(90);

  /** Two tabs or a retry may reuse a token within this time. Later reuse counts as theft. */
  private static final Duration REUSE_GRACE = Duration.ofSeconds(60);

  private final AccountRepository accounts;
  private final SigningKeys keys;
  private final ServerClock clock;
  private final KnownLoginRepository known;
  private final ApiTokenService apiTokens;
  private final Outbox outbox;
  private final RefreshTokenRepository tokens;

  SessionService(
      AccountRepository accounts,
      SigningKeys keys,
      ServerClock clock,
      KnownLoginRepository known,
      ApiTokenService apiTokens,
      Outbox outbox,
      RefreshTokenRepository tokens) {
    this.apiTokens = apiTokens;
    this.known = known;
    this.accounts = accounts;
    this.keys = keys;
    this.clock = clock;
    this.outbox = outbox;
    this.tokens = tokens;
  }

  /** A session for someone who has given their password. */
  Session open(Player player, KnownLoginRepository.Client client) {
    return issue(player, UUID.randomUUID(), known.remember(player.id(), client));
  }

  Session openForGuest(Player guest) {
    return issue(guest, UUID.randomUUID(), null);
  }

  /** Empty for a bad token, rather than throwing, so that a revocation made here still commits. */
  @Transactional
  Optional<Session> refresh(String refreshToken, String address) {
    String hash = Secrets.digest(refreshToken);
    Optional<AccountEntity> account = lockOwner(hash);
    Instant now = clock.now();
    Optional<RefreshTokenEntity> found =
        tokens.findByIdOptional(hash).filter(token -> now.isBefore(token.expiresAt));
    if (account.isEmpty() || found.isEmpty()) {
      return Optional.empty();
    }
    RefreshTokenEntity token = found.get();
    if (token.usedAt == null) {
      token.usedAt = now;
    } else if (now.isAfter(token.usedAt.plus(REUSE_GRACE))) {
      tokens.deleteFamily(token.family);
      return Optional.empty();
    }
    if (!account.get().guest()) {
      known.rememberAddress(token.accountId, address);
    }
    return Optional.of(issue(account.get().toPlayer(), token.family, null));
  }

  @Transactional
  void close(String refreshToken) {
    String hash = Secrets.digest(refreshToken);
    if (lockOwner(hash).isPresent()) {
      tokens
          .findByIdOptional(hash)
          .ifPresent(
              token -> {
                tokens.deleteFamily(token.family);
                outbox.publish(new Event.PlayerLoggedOut(token.accountId, clock.now()));
              });
    }
  }

  /** Revokes every token of a locked account. The caller must then publish the change. */
  void closeAll(AccountEntity account) {
    account.tokenEpoch++;
    tokens.deleteAllOf(account.id);
    apiTokens.revokeAll(account.id);
  }

  private Optional<AccountEntity> lockOwner(String hash) {
    return tokens.ownerOf(hash).map(accounts::locked);
  }

  private Session issue(Player player, UUID family, @Nullable String deviceToken) {
    if (player.status() != Player.Status.ACTIVE) {
      throw CommonError.BANNED.error();
    }
    Instant now = clock.now();
    String refreshToken = Secrets.random(32);
    RefreshTokenEntity token = new RefreshTokenEntity();
    token.hash = Secrets.digest(refreshToken);
    token.family = family;
    token.accountId = player.id();
    token.expiresAt = now.plus(REFRESH_LIFE);
    tokens.persist(token);
    Map<String, Object> claims =
        new HashMap<>(AccessToken.claims(player, now, now.plus(SigningKeys.TOKEN_LIFE)));
    claims.put(AccessToken.LOGIN, family.toString());
    return new Session(
        keys.sign(claims),
        refreshToken,
        SigningKeys.TOKEN_LIFE.toSeconds(),
        new Session.SessionPlayer(
            player.id().toString(),
            player.username(),
            player.guest(),
            player.admin(),
            player.moderator(),
            player.bot()),
        deviceToken,
        null);
  }
}
