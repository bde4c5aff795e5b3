package org.quoridor.common.auth;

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
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jose4j.jwx.JsonWebStructure;
import org.jose4j.lang.JoseException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;

/** Decides whom an access token speaks for. It may wait for the database, so not on event loops. */
@Singleton
public class TokenVerifier {
  /** Expiry is judged by {@link #current}, on the server's clock, so the parser must let it by. */
  private static final int ANY_AGE_SECONDS = Integer.MAX_VALUE / 2;

  // Checking a signature costs more than the rest of most requests.
  private final Cache<String, AccessToken> verified =
      Caffeine.newBuilder().maximumSize(20_000).expireAfterWrite(Duration.ofMinutes(30)).build();
  private final JWTCallerPrincipalFactory parser = new DefaultJWTCallerPrincipalFactory();
  private final TrustedKeys keys;
  private final PlayerDirectory players;
  private final ServerClock clock;
  private final boolean ownsAccounts;

  TokenVerifier(
      TrustedKeys keys,
      PlayerDirectory players,
      ServerClock clock,
      @ConfigProperty(name = "quoridor.service") String service) {
    this.ownsAccounts = service.equals("rating");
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
    String keyId = keyId(token).orElseThrow(ErrorCode.INVALID_TOKEN::error);
    PublicKey key = keys.find(keyId).orElseThrow(ErrorCode.INVALID_TOKEN::error);
    JWTAuthContextInfo expected = new JWTAuthContextInfo(key, AccessToken.ISSUER);
    expected.setClockSkew(ANY_AGE_SECONDS);
    try {
      AccessToken read = AccessToken.read(keyId, parser.parse(token, expected));
      verified.put(token, read);
      return read;
    } catch (ParseException | IllegalArgumentException e) {
      throw ErrorCode.INVALID_TOKEN.error();
    }
  }

  /**
   * The token's player as they are now, unless it has expired or been withdrawn. The cache can be a
   * moment behind, so it never decides for an admin, or in the service that changes accounts.
   */
  public Player current(AccessToken token) {
    checkAge(token);
    if (keys.find(token.keyId()).isEmpty()) {
      throw ErrorCode.INVALID_TOKEN.error();
    }
    Player cached = checkStanding(token);
    return ownsAccounts || cached.admin() ? standing(token, players.stored(cached.id())) : cached;
  }

  /** Refuses a token that has expired. This check alone never waits. */
  public void checkAge(AccessToken token) {
    if (!clock.now().isBefore(token.expiresAt())) {
      throw ErrorCode.TOKEN_EXPIRED.error();
    }
  }

  /** The token's player, unless they were banned or their tokens revoked. Age does not count. */
  public Player checkStanding(AccessToken token) {
    return standing(token, players.get(token.issuedTo().id()));
  }

  private static Player standing(AccessToken token, Player known) {
    Player player = token.issuedTo().newerOf(known);
    if (player.status() == Player.Status.BANNED) {
      throw ErrorCode.BANNED.error();
    }
    if (player.tokenEpoch() > token.issuedTo().tokenEpoch()) {
      throw ErrorCode.TOKEN_REVOKED.error();
    }
    return player;
  }

  private static Optional<String> keyId(String token) {
    try {
      return Optional.of(JsonWebStructure.fromCompactSerialization(token))
          .map(JsonWebStructure::getKeyIdHeaderValue)
          .filter(Objects::nonNull);
    } catch (JoseException | RuntimeException e) {
      // The library lets out a ClassCastException, for one, when a header has the wrong type.
      return Optional.empty();
    }
  }
}
