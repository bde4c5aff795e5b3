package org.quoridor.rating.keys;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.jwt.build.Jwt;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.security.PublicKey;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.lang.JoseException;
import org.quoridor.common.auth.TrustedKeys;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;

/** The key that signs access tokens, made at first start and kept, and those lately retired. */
@Singleton
public class SigningKeys implements TrustedKeys {
  public static final Duration TOKEN_LIFE = Duration.ofMinutes(30);

  /** A retired key outlives the last token that any replica signed with it. */
  private static final Duration RETIREMENT = TOKEN_LIFE.plusMinutes(5);

  private static final int KEY_BITS = 2048;

  private final Sql sql;
  private final ServerClock clock;

  /** The key in use comes first. */
  private volatile List<PublicJsonWebKey> keys = List.of();

  SigningKeys(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  void start(@Observes @Priority(2) StartupEvent event, Transactions transactions, Loops loops) {
    transactions.run(
        () -> {
          sql.takeAsLongAsNeeded();
          sql.lock("signing-keys");
          if (!sql.exists("select from signing_keys")) {
            rotate();
          }
        });
    reload();
    loops.every(Duration.ofSeconds(1), "signing-keys", this::reload);
  }

  /** Retires the key in use and makes another, whose id it returns. Tokens out there stay good. */
  @Transactional
  public String rotate() {
    RsaJsonWebKey key = generate();
    sql.lock("signing-keys");
    sql.run("delete from signing_keys where retired_at < ?", clock.now().minus(RETIREMENT));
    sql.run("update signing_keys set retired_at = ? where retired_at is null", clock.now());
    sql.run(
        "insert into signing_keys (id, jwk) values (?, ?)",
        key.getKeyId(),
        key.toJson(JsonWebKey.OutputControlLevel.INCLUDE_PRIVATE));
    return key.getKeyId();
  }

  public String sign(Map<String, Object> claims) {
    PublicJsonWebKey key = keys.get(0);
    return Jwt.claims(claims).jws().keyId(key.getKeyId()).sign(key.getPrivateKey());
  }

  /** Read afresh, since another replica may have begun to sign with a new key. */
  String publicSet() {
    reload();
    return new JsonWebKeySet(keys).toJson(JsonWebKey.OutputControlLevel.PUBLIC_ONLY);
  }

  @Override
  public Optional<PublicKey> find(String keyId) {
    if (known(keyId).isEmpty()) {
      reload();
    }
    return known(keyId).map(PublicJsonWebKey::getPublicKey);
  }

  private Optional<PublicJsonWebKey> known(String keyId) {
    return keys.stream().filter(key -> key.getKeyId().equals(keyId)).findFirst();
  }

  private void reload() {
    keys =
        sql.list(
            "select id, jwk from signing_keys where retired_at is null or retired_at > ?"
                + " order by retired_at desc nulls first",
            row -> {
              String jwk = row.getString("jwk");
              return known(row.getString("id")).orElseGet(() -> parse(jwk));
            },
            clock.now().minus(RETIREMENT));
  }

  private static RsaJsonWebKey generate() {
    try {
      RsaJsonWebKey key = RsaJwkGenerator.generateJwk(KEY_BITS);
      key.setKeyId(UUID.randomUUID().toString());
      key.setAlgorithm("RS256");
      key.setUse("sig");
      return key;
    } catch (JoseException e) {
      throw new IllegalStateException(e);
    }
  }

  private static PublicJsonWebKey parse(String jwk) {
    try {
      return PublicJsonWebKey.Factory.newPublicJwk(jwk);
    } catch (JoseException e) {
      throw new IllegalStateException("A stored signing key cannot be read", e);
    }
  }
}
