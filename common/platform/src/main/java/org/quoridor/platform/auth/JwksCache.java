package org.quoridor.platform.auth;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.arc.properties.UnlessBuildProperty;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import io.vertx.core.http.HttpClosedException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import java.security.PublicKey;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.jboss.logging.Logger;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.lang.JoseException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.jobs.SlowerWhenIdle;

/**
 * The JWKS of rating-service. The last one fetched is stored, so that games go on while that
 * service is down, even if this one restarts then.
 */
@Singleton
@UnlessBuildProperty(name = "quoridor.service", stringValue = "rating")
class JwksCache implements TrustedKeys {
  private static final Logger LOG = Logger.getLogger(JwksCache.class);

  private final RatingServiceClient rating;
  private final Sql sql;
  private volatile Map<String, PublicKey> keys = Map.of();
  private String jwks = "";
  private long fetchedAt = System.nanoTime();
  private boolean reachable;

  JwksCache(@RestClient RatingServiceClient rating, Sql sql) {
    this.rating = rating;
    this.sql = sql;
  }

  /** The route of rating-service that publishes its keys. */
  @RegisterRestClient(configKey = "rating")
  interface RatingServiceClient {
    @GET
    @Path("/.well-known/jwks.json")
    @Produces(MediaType.APPLICATION_JSON)
    String jwks();
  }

  void start(@Observes StartupEvent event) {
    sql.first("select jwks from trusted_keys", row -> row.getString(1))
        .ifPresent(stored -> keys = parse(stored));
  }

  @Scheduled(
      identity = "signing-keys",
      every = "2s",
      concurrentExecution = SKIP,
      skipExecutionIf = SlowerWhenIdle.class)
  void refresh() {
    fetchUnlessNewerThan(System.nanoTime());
  }

  @Override
  public Optional<PublicKey> withId(String keyId) {
    if (!keys.containsKey(keyId) && !fetchUnlessNewerThan(System.nanoTime())) {
      throw CommonError.UNAVAILABLE.because(
          "The token's key is not known here, and rating-service is not answering.");
    }
    return Optional.ofNullable(keys.get(keyId));
  }

  /** Concurrent callers share one fetch, so made-up key ids cannot multiply requests. */
  private synchronized boolean fetchUnlessNewerThan(long askedAt) {
    if (fetchedAt - askedAt > 0) {
      return reachable;
    }
    long startedAt = System.nanoTime();
    Optional<String> answer = fetch();
    reachable = answer.isPresent();
    // Callers that queued during a failed fetch share its result, rather than each timing out.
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

  private Optional<String> fetch() {
    try {
      return Optional.of(rating.jwks());
    } catch (ProcessingException | WebApplicationException | HttpClosedException e) {
      if (reachable) {
        LOG.warnf("rating-service is not answering, so its last keys are kept: %s", e);
      }
      return Optional.empty();
    }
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
