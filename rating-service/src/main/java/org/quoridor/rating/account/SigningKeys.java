package org.quoridor.rating.account;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.jwt.build.Jwt;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.lang.JoseException;
import org.quoridor.contracts.Event;
import org.quoridor.platform.auth.KeySet;
import org.quoridor.platform.auth.TrustedKeys;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;

/**
 * The token-signing key, generated at first start and stored, and the ids of the keys before it.
 */
@Singleton
public class SigningKeys extends TrustedKeys {
  public static final Duration TOKEN_LIFE = Duration.ofMinutes(30);

  /** The tokens of an older key get {@code invalid_token} in place of {@code token_revoked}. */
  private static final int REVOKED_LISTED = 100;

  private static final int KEY_BITS = 2048;

  private final ServerClock clock;
  private final Outbox outbox;
  private final Transactions transactions;

  /** Parsing a key, and preparing it for a first signature, is slow. */
  private final LoadingCache<String, PublicJsonWebKey> parsed =
      Caffeine.newBuilder().maximumSize(1).build(SigningKeys::parse);

  private final AdvisoryLocks locks;
  private final SigningKeyRepository repository;

  SigningKeys(
      ServerClock clock,
      Outbox outbox,
      Transactions transactions,
      AdvisoryLocks locks,
      SigningKeyRepository repository) {
    this.clock = clock;
    this.outbox = outbox;
    this.transactions = transactions;
    this.locks = locks;
    this.repository = repository;
  }

  void start(@Observes @Priority(2) StartupEvent event) {
    transactions.run(
        () -> {
          transactions.disableTimeouts();
          locks.lock("signing-keys");
          if (repository.count() == 0) {
            store(generate());
          }
        });
  }

  /**
   * Revokes the current key and every access token that it signed, and returns the id of a new one.
   */
  @Transactional
  public String rotate() {
    RsaJsonWebKey key = generate();
    locks.lock("signing-keys");
    repository.retireCurrent(clock.now());
    store(key);
    outbox.publish(new Event.SigningKeyRotated(publicSet()));
    transactions.afterCommit(this::expire);
    return key.getKeyId();
  }

  private void store(RsaJsonWebKey key) {
    SigningKeyEntity row = new SigningKeyEntity();
    row.id = key.getKeyId();
    row.jwk = key.toJson(JsonWebKey.OutputControlLevel.INCLUDE_PRIVATE);
    repository.persist(row);
  }

  /** Reads the key each time, because another replica may just have revoked the last. */
  public String sign(Map<String, Object> claims) {
    PublicJsonWebKey key = keyOf(repository.current());
    return Jwt.claims(claims).jws().keyId(key.getKeyId()).sign(key.getPrivateKey());
  }

  String publicSet() {
    List<SigningKeyEntity> rows = repository.withRetired(REVOKED_LISTED);
    return KeySet.toJson(keyOf(rows.get(0)), rows.stream().skip(1).map(row -> row.id).toList());
  }

  private PublicJsonWebKey keyOf(SigningKeyEntity current) {
    return Objects.requireNonNull(parsed.get(Objects.requireNonNull(current.jwk)));
  }

  @Override
  protected Optional<String> storedJwks() {
    return Optional.of(publicSet());
  }

  /** This service issues the tokens, so what it has stored is up to date. */
  @Override
  protected boolean fetch() {
    return true;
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
