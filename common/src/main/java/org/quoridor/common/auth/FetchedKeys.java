package org.quoridor.common.auth;

import io.quarkus.arc.properties.UnlessBuildProperty;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.security.PublicKey;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.lang.JoseException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.Peers;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.Sql;

/**
 * The JWKS of rating-service. The last one fetched is stored, so that games go on while that
 * service is down, even if this one restarts then.
 */
@Singleton
@UnlessBuildProperty(name = "quoridor.service", stringValue = "rating")
class FetchedKeys implements TrustedKeys {
  /** How soon a new key is stored, and a retired one stops being believed. */
  private static final Duration REFRESH = Duration.ofSeconds(2);

  private final URI source;
  private final Peers peers;
  private final Sql sql;
  private volatile Map<String, PublicKey> keys = Map.of();
  private String jwks = "";
  private long fetchedAt = System.nanoTime();
  private boolean reachable;

  FetchedKeys(@ConfigProperty(name = "quoridor.rating-url") URI rating, Peers peers, Sql sql) {
    this.source = rating.resolve("/.well-known/jwks.json");
    this.peers = peers;
    this.sql = sql;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    sql.first("select jwks from trusted_keys", row -> row.getString(1))
        .ifPresent(stored -> keys = parse(stored));
    loops.every(REFRESH, "signing-keys", () -> fetchUnlessNewerThan(System.nanoTime()));
  }

  @Override
  public Optional<PublicKey> find(String keyId) {
    if (!keys.containsKey(keyId) && !fetchUnlessNewerThan(System.nanoTime())) {
      throw ErrorCode.UNAVAILABLE.because(
          "The token's key is not known here, and rating-service is not answering.");
    }
    return Optional.ofNullable(keys.get(keyId));
  }

  /** All who wait here share the next fetch, so made-up key ids cannot multiply requests. */
  private synchronized boolean fetchUnlessNewerThan(long askedAt) {
    if (fetchedAt - askedAt > 0) {
      return reachable;
    }
    long startedAt = System.nanoTime();
    Optional<String> answer = peers.get(source, Map.of());
    reachable = answer.isPresent();
    // A failure also answers those who came while it was awaited: they need not each wait as long.
    fetchedAt = reachable ? startedAt : System.nanoTime();
    if (answer.isPresent() && !answer.get().equals(jwks)) {
      keys = parse(answer.get());
      sql.run(
          "insert into trusted_keys (jwks) values (?)"
              + " on conflict (single) do update set jwks = excluded.jwks",
          answer.get());
      jwks = answer.get();
    }
    return reachable;
  }

  private static Map<String, PublicKey> parse(String json) {
    try {
      return new JsonWebKeySet(json)
          .getJsonWebKeys().stream()
              .collect(Collectors.toMap(JsonWebKey::getKeyId, key -> (PublicKey) key.getKey()));
    } catch (JoseException e) {
      throw new IllegalStateException("The JWKS cannot be read", e);
    }
  }
}
