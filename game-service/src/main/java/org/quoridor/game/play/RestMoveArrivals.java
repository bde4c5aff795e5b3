package org.quoridor.game.play;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.quoridor.common.api.RequestGuard;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.ServerClock;
import org.quoridor.game.clock.PendingMoves;

/** Holds a game's flag from the moment that a REST move's body has arrived until it is answered. */
@Singleton
class RestMoveArrivals {
  private static final String KEY = RestMoveArrivals.class.getName();
  private static final Pattern MOVES = Pattern.compile("/api/v1/games/([^/]+)/moves/?");

  private final PendingMoves pending;
  private final ServerClock clock;

  RestMoveArrivals(PendingMoves pending, ServerClock clock) {
    this.pending = pending;
    this.clock = clock;
  }

  /** Straight after the filter that reads the body, and so before any wait for a thread. */
  void register(@Observes Filters filters) {
    filters.register(this::note, RequestGuard.PRIORITY - 1);
  }

  /** When the move arrived. One whose path is spelled in an unusual way is timed from now. */
  Instant arrivedAt(RoutingContext request) {
    PendingMoves.Arrival arrival = request.get(KEY);
    return arrival == null ? clock.now() : arrival.at();
  }

  /** A client that has hung up is sent no headers, but its move is still judged. */
  @ServerResponseFilter
  void answered(RoutingContext request) {
    PendingMoves.Arrival arrival = request.get(KEY);
    if (arrival != null) {
      arrival.release();
    }
  }

  private void note(RoutingContext request) {
    Matcher path = MOVES.matcher(request.request().path());
    Optional<UUID> game =
        HttpMethod.POST.equals(request.request().method()) && path.matches()
            ? Words.id(path.group(1))
            : Optional.empty();
    game.ifPresent(
        id -> request.put(KEY, pending.arrive(id)).addHeadersEndHandler(sent -> answered(request)));
    request.next();
    if (game.isPresent()) {
      // Quarkus has just set one that drops the request if its client hangs up while it queues.
      request.response().closeHandler(null);
    }
  }
}
