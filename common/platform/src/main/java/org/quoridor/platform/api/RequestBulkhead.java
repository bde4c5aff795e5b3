package org.quoridor.platform.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.quoridor.platform.db.ServerClock;

/**
 * Limits how many paged lists, admin reports and {@link Costly} requests are served at once, so
 * that they cannot use up the threads, connections and cores that moves and matches need. The
 * others wait without a thread, and clients take turns.
 */
@Singleton
public class RequestBulkhead {
  private static final String PERMIT = RequestBulkhead.class.getName();

  /** Work that takes longer was mostly waiting, and needs no longer rest. */
  private static final Duration LONGEST_REST = Duration.ofMillis(250);

  private final PermitQueue lists;
  private final PermitQueue quickLists;
  private final PermitQueue costly;
  private final Counter refusals;

  RequestBulkhead(
      ServerClock clock,
      MeterRegistry metrics,
      @ConfigProperty(name = "quarkus.datasource.jdbc.max-size") int connections) {
    refusals = metrics.counter("quoridor.overload.refusals");
    int cores = Runtime.getRuntime().availableProcessors();
    lists = new PermitQueue(Math.min(cores / 2, connections / 2), clock);
    quickLists = new PermitQueue(Math.min(2 * cores, connections / 4), clock);
    costly = new PermitQueue(Math.min(cores / 2, connections / 8), clock);
  }

  /** A request's turn. Release it exactly once. */
  interface Permit {
    void release();
  }

  /** How many lists may be read at once, quick ones aside. */
  public int permits() {
    return lists.permits();
  }

  public int waiting() {
    return lists.waiting() + costly.waiting();
  }

  @ServerRequestFilter
  Uni<Void> enter(
      ResteasyReactiveContainerRequestContext request, ResourceInfo route, HttpServerRequest http) {
    Method method = route.getResourceMethod();
    boolean paged = List.of(method.getParameterTypes()).contains(PageRequest.class);
    boolean report =
        request.getMethod().equals("GET")
            && request.getUriInfo().getPath().startsWith("/api/v1/admin/");
    boolean isCostly = method.isAnnotationPresent(Costly.class);
    if (!paged && !report && !isCostly) {
      return Uni.createFrom().voidItem();
    }
    // The token is not verified yet. A false one gains turns only within its own address.
    Client client =
        new Client(
            RateLimiter.address(http),
            Objects.requireNonNullElse(http.getHeader(HttpHeaders.AUTHORIZATION), ""));
    PermitQueue queue = method.isAnnotationPresent(QuickList.class) ? quickLists : lists;
    // If the client disconnects, Quarkus skips the response filters.
    request.getServerRequestContext().registerCompletionCallback(failure -> leave(request));
    return Uni.createFrom()
        .completionStage(
            isCostly
                ? acquireCostly(client)
                : acquire(queue, client).<Permit>thenApply(admitted -> queue::release))
        .invoke(permit -> request.setProperty(PERMIT, permit))
        .replaceWithVoid();
  }

  /** Frees the permit, also after a failure, before the response is written to a slow client. */
  @ServerResponseFilter
  void leave(ContainerRequestContext request) {
    if (request.getProperty(PERMIT) instanceof Permit permit) {
      request.removeProperty(PERMIT);
      permit.release();
    }
  }

  /**
   * The permit rests for as long as it was held, so that costly work gets at most half of a core
   * for each.
   */
  CompletableFuture<Permit> acquireCostly(Client client) {
    return acquire(costly, client)
        .thenApply(
            admitted -> {
              long startedAt = System.nanoTime();
              return () ->
                  CompletableFuture.delayedExecutor(
                          Math.min(System.nanoTime() - startedAt, LONGEST_REST.toNanos()),
                          TimeUnit.NANOSECONDS,
                          Runnable::run)
                      .execute(costly::release);
            });
  }

  /** Fails with a 503 if the client gets no turn. */
  private CompletableFuture<Void> acquire(PermitQueue queue, Client client) {
    return queue
        .acquire(client)
        .thenAccept(
            admitted -> {
              if (!admitted) {
                refusals.increment();
                throw CommonError.UNAVAILABLE.because(
                    "Too many lists and other costly requests are waiting. Retry in a moment.");
              }
            });
  }
}
