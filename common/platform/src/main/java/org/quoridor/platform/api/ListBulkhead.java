package org.quoridor.platform.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.quoridor.platform.db.ServerClock;

/**
 * Limits how many paged lists and admin reports are read concurrently, so that they cannot use up
 * the threads, connections and cores that moves need. Other requests queue in order without holding
 * a thread.
 */
@Singleton
public class ListBulkhead {
  private static final String HOLDS_PERMIT = ListBulkhead.class.getName();

  private final PermitQueue lists;
  private final PermitQueue quickLists;
  private final Counter refusals;

  ListBulkhead(
      ServerClock clock,
      MeterRegistry metrics,
      @ConfigProperty(name = "quarkus.datasource.jdbc.max-size") int connections) {
    refusals = metrics.counter("quoridor.overload.refusals");
    int cores = Runtime.getRuntime().availableProcessors();
    lists = new PermitQueue(Math.min(cores / 2, connections / 2), clock);
    quickLists = new PermitQueue(Math.min(2 * cores, connections / 4), clock);
  }

  /** How many lists may be read at once, quick ones aside. */
  public int permits() {
    return lists.permits();
  }

  public int waiting() {
    return lists.waiting();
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
    PermitQueue queue =
        route.getResourceMethod().isAnnotationPresent(QuickList.class) ? quickLists : lists;
    // If the client disconnects, Quarkus skips the response filters.
    request.getServerRequestContext().registerCompletionCallback(failure -> leave(request));
    return Uni.createFrom()
        .completionStage(queue.acquire())
        .invoke(
            admitted -> {
              if (!admitted) {
                refusals.increment();
                throw CommonError.UNAVAILABLE.because(
                    "Too many lists are being read. Retry in a moment.");
              }
              request.setProperty(HOLDS_PERMIT, queue);
            })
        .replaceWithVoid();
  }

  /** Frees the permit, also after a failure, before the response is written to a slow client. */
  @ServerResponseFilter
  void leave(ContainerRequestContext request) {
    if (request.getProperty(HOLDS_PERMIT) instanceof PermitQueue queue) {
      request.removeProperty(HOLDS_PERMIT);
      queue.release();
    }
  }
}
