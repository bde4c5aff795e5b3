package org.quoridor.rating.account;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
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
import org.quoridor.platform.auth.TrustedKeys;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.SlowerWhenIdle;

/** The token-signing key, generated at first start and stored, and recently retired keys. */
@Singleton
public class SigningKeys implements TrustedKeys, PanacheRepositoryBase<SigningKeyEntity, String> {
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

  void start(@Observes @Priority(2) StartupEvent event, Transactions transactions) {
    transactions.run(
        () -> {
          sql.disableTimeouts();
          sql.lock("signing-keys");
          if (count() == 0) {
            rotate();
          }
        });
    reload();
  }

  /** Retires the current key, and returns the id of a new one. Tokens already issued stay valid. */
  @Transactional
  public String rotate() {
    RsaJsonWebKey key = generate();
    sql.lock("signing-keys");
    delete("retiredAt < ?1", clock.now().minus(RETIREMENT));
    update("retiredAt = ?1 where retiredAt is null", clock.now());
    SigningKeyEntity row = new SigningKeyEntity();
    row.id = key.getKeyId();
    row.jwk = key.toJson(JsonWebKey.OutputControlLevel.INCLUDE_PRIVATE);
    persist(row);
    return key.getKeyId();
  }

  public String sign(Map<String, Object> claims) {
    PublicJsonWebKey key = keys.get(0);
    return Jwt.claims(claims).jws().keyId(key.getKeyId()).sign(key.getPrivateKey());
  }

  /** Reloads first, because another replica may have started to sign with a new key. */
  String publicSet() {
    reload();
    return new JsonWebKeySet(keys).toJson(JsonWebKey.OutputControlLevel.PUBLIC_ONLY);
  }

  @Override
  public Optional<PublicKey> withId(String keyId) {
    if (known(keyId).isEmpty()) {
      reload();
    }
    return known(keyId).map(PublicJsonWebKey::getPublicKey);
  }

  private Optional<PublicJsonWebKey> known(String keyId) {
    return keys.stream().filter(key -> key.getKeyId().equals(keyId)).findFirst();
  }

  @Scheduled(
      identity = "signing-keys",
      every = "1s",
      concurrentExecution = SKIP,
      skipExecutionIf = SlowerWhenIdle.class)
  @Transactional
  void reload() {
    keys =
        list(
                "retiredAt is null or retiredAt > ?1 order by retiredAt desc nulls first",
                clock.now().minus(RETIREMENT))
            .stream()
            .map(row -> known(row.id).orElseGet(() -> parse(row.jwk)))
            .toList();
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
