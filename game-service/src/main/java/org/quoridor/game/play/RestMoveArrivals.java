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
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.platform.api.ApiRequestFilter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;

/** Defers a game's timeout from the arrival of a REST move's body until its response. */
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

  /** Runs right after the filter that reads the body, before any wait for a worker thread. */
  void register(@Observes Filters filters) {
    filters.register(this::note, ApiRequestFilter.PRIORITY - 1);
  }

  /** When the move arrived; or now, if its path was spelled so that the filter did not match it. */
  Instant arrivedAt(RoutingContext request) {
    PendingMoves.Arrival arrival = request.get(KEY);
    return arrival == null ? clock.now() : arrival.at();
  }

  /** Needed as well as the headers-end handler, which is skipped if the client disconnects. */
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
            ? WireFormat.id(path.group(1))
            : Optional.empty();
    game.ifPresent(
        id -> request.put(KEY, pending.arrive(id)).addHeadersEndHandler(sent -> answered(request)));
    request.next();
    if (game.isPresent()) {
      // Remove Quarkus's close handler, which drops a queued request if its client disconnects.
      request.response().closeHandler(null);
    }
  }
}
