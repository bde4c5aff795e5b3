package org.quoridor.platform.auth;

import io.quarkus.runtime.StartupEvent;
import io.vertx.core.http.HttpClosedException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.jboss.logging.Logger;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * The JWKS of rating-service. The last one fetched is stored, so that games go on while that
 * service is down, even if this one restarts then.
 */
@Singleton
class JwksCache extends TrustedKeys {
  private static final Logger LOG = Logger.getLogger(JwksCache.class);

  private final RatingServiceClient rating;

  private long fetchedAt = System.nanoTime();
  private boolean reachable;
  private final JwksRepository repository;

  JwksCache(@RestClient RatingServiceClient rating, JwksRepository repository) {
    this.rating = rating;
    this.repository = repository;
  }

  /** The route of rating-service that publishes its keys. */
  @RegisterRestClient(configKey = "rating")
  interface RatingServiceClient {
    @GET
    @Path("/.well-known/jwks.json")
    @Produces(MediaType.APPLICATION_JSON)
    String jwks();
  }

  /**
   * Events can repeat and come out of order, so one whose key has since been revoked is ignored.
   */
  void on(@Observes Event.SigningKeyRotated event, Transactions transactions, AdvisoryLocks locks) {
    locks.lock("trusted-keys");
    KeySet stored = storedJwks().map(KeySet::parse).orElse(KeySet.EMPTY);
    if (Collections.disjoint(stored.revoked(), KeySet.parse(event.jwks()).keys().keySet())) {
      repository.store(event.jwks());
      transactions.afterCommit(this::expire);
    }
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("signing-keys", Duration.ofSeconds(2), this::fetch);
  }

  @Override
  protected Optional<String> storedJwks() {
    return repository.find();
  }

  @Override
  protected boolean fetch() {
    return fetchUnlessNewerThan(System.nanoTime());
  }

  /** Concurrent callers share one fetch, so made-up key ids cannot multiply requests. */
  private synchronized boolean fetchUnlessNewerThan(long askedAt) {
    if (fetchedAt - askedAt > 0) {
      return reachable;
    }
    long startedAt = System.nanoTime();
    String before = cached().json();
    Optional<String> answer = download();
    reachable = answer.isPresent();
    // Callers that queued during a failed fetch share its result, rather than each timing out.
    fetchedAt = reachable ? startedAt : System.nanoTime();
    if (answer.isPresent() && !answer.get().equals(before)) {
      // The answer may be older than a rotation whose event has been stored meanwhile.
      repository.replace(before, KeySet.parse(answer.get()).json());
      reload();
    }
    return reachable;
  }

  private Optional<String> download() {
    try {
      return Optional.of(rating.jwks());
    } catch (ProcessingException | WebApplicationException | HttpClosedException e) {
      if (reachable) {
        LOG.warnf("rating-service is not answering, so its last keys are kept: %s", e);
      }
      return Optional.empty();
    }
  }
}
