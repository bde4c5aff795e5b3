package org.quoridor.platform.auth;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.jwt.auth.principal.DefaultJWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.JWTAuthContextInfo;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.ParseException;
import jakarta.inject.Singleton;
import java.security.PublicKey;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jose4j.jwx.JsonWebStructure;
import org.jose4j.lang.JoseException;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.ServerClock;

/**
 * Verifies access tokens. Unless a method says otherwise it may block, so do not call it on an
 * event loop.
 */
@Singleton
public class TokenVerifier {
  /** Disables the parser's expiry check; {@link #current} checks expiry on the server's clock. */
  private static final int ANY_AGE_SECONDS = Integer.MAX_VALUE / 2;

  // Checking a signature costs more than the rest of most requests.
  private final Cache<String, AccessToken> verified =
      Caffeine.newBuilder().maximumSize(20_000).expireAfterWrite(Duration.ofMinutes(30)).build();
  private final JWTCallerPrincipalFactory parser = new DefaultJWTCallerPrincipalFactory();
  private final TrustedKeys keys;
  private final PlayerRepository players;
  private final ServerClock clock;
  private final AccountCachePolicy cachePolicy;

  TokenVerifier(
      TrustedKeys keys,
      PlayerRepository players,
      ServerClock clock,
      AccountCachePolicy cachePolicy) {
    this.cachePolicy = cachePolicy;
    this.keys = keys;
    this.players = players;
    this.clock = clock;
  }

  /** Checks a token's signature and issuer. */
  public AccessToken read(String token) {
    AccessToken known = verified.getIfPresent(token);
    if (known != null) {
      return known;
    }
    String keyId = keyId(token).orElseThrow(CommonError.INVALID_TOKEN::error);
    PublicKey key = keyWithId(keyId);
    JWTAuthContextInfo expected = new JWTAuthContextInfo(key, AccessToken.ISSUER);
    expected.setClockSkew(ANY_AGE_SECONDS);
    try {
      AccessToken read = AccessToken.read(keyId, parser.parse(token, expected));
      verified.put(token, read);
      return read;
    } catch (ParseException | IllegalArgumentException e) {
      throw CommonError.INVALID_TOKEN.error();
    }
  }

  /**
   * Returns the token's player as they are now; throws if it is expired or revoked. The cached keys
   * can lag briefly, so the staff's tokens are checked against fresh ones.
   */
  private Player current(AccessToken token) {
    checkNotLapsed(token);
    keyWithId(token.keyId());
    Player cached = checkNotRevoked(token);
    if (cached.staff()) {
      keys.fetch();
      keys.reload().require(token.keyId());
    }
    return cachePolicy.mayUse(cached) ? cached : requireValid(token, players.stored(cached.id()));
  }

  /** A token that is good, and its player as they are now. */
  public record Verified(AccessToken token, Player player) {}

  public Verified verify(String text) {
    AccessToken token = read(text);
    return new Verified(token, current(token));
  }

  /**
   * Like {@link #verify}, but it never blocks: it is empty unless the token, the keys and the
   * account are all cached.
   */
  public Optional<Verified> verifyIfCached(String text) {
    AccessToken token = verified.getIfPresent(text);
    if (token == null
        || keys.ifRecent().filter(known -> known.keys().containsKey(token.keyId())).isEmpty()) {
      return Optional.empty();
    }
    checkNotLapsed(token);
    return players
        .cached(token.issuedTo().id())
        .map(known -> requireValid(token, known))
        .filter(player -> !player.staff() && cachePolicy.mayUse(player))
        .map(player -> new Verified(token, player));
  }

  private PublicKey keyWithId(String keyId) {
    KeySet known = keys.recent();
    if (!known.knows(keyId)) {
      boolean fetched = keys.fetch();
      known = keys.reload();
      if (!fetched && !known.knows(keyId)) {
        throw CommonError.UNAVAILABLE.because(
            "The token's key is not known here, and rating-service is not answering.");
      }
    }
    return known.require(keyId);
  }

  /** The ids of the keys that have been revoked. */
  public Set<String> revokedKeys() {
    return keys.recent().revoked();
  }

  /**
   * Throws if the token has expired, or its key is known to be revoked. Unlike the other checks, it
   * never blocks.
   */
  public void checkNotLapsed(AccessToken token) {
    if (keys.cached().revoked().contains(token.keyId())) {
      throw CommonError.TOKEN_REVOKED.error();
    }
    if (!clock.now().isBefore(token.expiresAt())) {
      throw CommonError.TOKEN_EXPIRED.error();
    }
  }

  /** Returns the token's player; throws if they are banned or it is revoked. Ignores expiry. */
  public Player checkNotRevoked(AccessToken token) {
    return requireValid(token, players.get(token.issuedTo().id()));
  }

  private static Player requireValid(AccessToken token, Player known) {
    Player player = token.issuedTo().newerOf(known);
    if (player.status() == Player.Status.BANNED) {
      throw CommonError.BANNED.error();
    }
    if (player.tokenEpoch() > token.issuedTo().tokenEpoch()) {
      throw CommonError.TOKEN_REVOKED.error();
    }
    return player;
  }

  private static Optional<String> keyId(String token) {
    try {
      return Optional.of(JsonWebStructure.fromCompactSerialization(token))
          .map(JsonWebStructure::getKeyIdHeaderValue)
          .filter(Objects::nonNull);
    } catch (JoseException | RuntimeException e) {
      // The library also throws ClassCastException and others if a header has the wrong type.
      return Optional.empty();
    }
  }
}
