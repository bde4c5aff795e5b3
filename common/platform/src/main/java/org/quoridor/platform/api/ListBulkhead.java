package org.quoridor.platform.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.ServerClock;

/**
 * Limits how many paged lists and admin reports are read concurrently, so that they cannot use up
 * the threads, connections and cores that moves need. Other requests queue in order without holding
 * a thread.
 */
@Singleton
public class ListBulkhead {
  private static final int MAX_WAITING = 500;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);
  private static final String HOLDS_PERMIT = ListBulkhead.class.getName();

  private final Queue<Waiter> waiting = new ArrayDeque<>();
  private final ServerClock clock;
  private final Counter refusals;
  private final int permits;
  private int running;

  ListBulkhead(
      ServerClock clock,
      MeterRegistry metrics,
      @ConfigProperty(name = "quarkus.datasource.jdbc.max-size") int connections) {
    this.clock = clock;
    refusals = metrics.counter("quoridor.overload.refusals");
    permits =
        Math.max(1, Math.min(Runtime.getRuntime().availableProcessors() / 2, connections / 2));
  }

  private record Waiter(Instant since, CompletableFuture<Boolean> admitted) {}

  /** How many lists may be read at once. */
  public int permits() {
    return permits;
  }

  public synchronized int waiting() {
    return waiting.size();
  }

  @ServerRequestFilter
  Uni<Void> enter(ResteasyReactiveContainerRequestContext request, ResourceInfo route) {
    boolean paged =
        List.of(route.getResourceMethod().getParameterTypes()).contains(PageRequest.class);
    boolean report =
        request.getMethod().equals("GET")
            && request.getUriInfo().getPath().startsWith("/api/v1/admin/");
    if (!paged && !report) {
      return Uni.createFrom().voidItem();
    }
    // If the client disconnects, Quarkus skips the response filters.
    request.getServerRequestContext().registerCompletionCallback(failure -> leave(request));
    return Uni.createFrom()
        .completionStage(join())
        .invoke(
            admitted -> {
              if (!admitted) {
                refusals.increment();
                throw CommonError.UNAVAILABLE.because(
                    "Too many lists are being read. Retry in a moment.");
              }
              request.setProperty(HOLDS_PERMIT, true);
            })
        .replaceWithVoid();
  }

  /** Frees the permit, also after a failure, before the response is written to a slow client. */
  @ServerResponseFilter
  void leave(ContainerRequestContext request) {
    if (request.getProperty(HOLDS_PERMIT) == null) {
      return;
    }
    request.removeProperty(HOLDS_PERMIT);
    for (Waiter next = handOver(); next != null; next = handOver()) {
      boolean inTime = clock.now().isBefore(next.since().plus(LONGEST_WAIT));
      next.admitted().complete(inTime);
      if (inTime) {
        return;
      }
    }
  }

  private synchronized CompletableFuture<Boolean> join() {
    if (running < permits) {
      running++;
      return CompletableFuture.completedFuture(true);
    }
    if (waiting.size() >= MAX_WAITING) {
      return CompletableFuture.completedFuture(false);
    }
    Waiter waiter = new Waiter(clock.now(), new CompletableFuture<>());
    waiting.add(waiter);
    return waiter.admitted();
  }

  /** Returns the waiter that takes over a freed permit, or releases it and returns null. */
  private synchronized @Nullable Waiter handOver() {
    Waiter next = waiting.poll();
    if (next == null) {
      running--;
    }
    return next;
  }
}
