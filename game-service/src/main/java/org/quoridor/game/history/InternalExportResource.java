package org.quoridor.game.history;

import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.Json;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.Iterator;
import java.util.Map;
import java.util.UUID;
import org.quoridor.game.learning.ProgressRepository;
import org.quoridor.game.puzzle.SolverService;
import org.quoridor.game.store.GameFilter;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.Downloads;
import org.quoridor.platform.auth.Caller;

/** This service's part of a player's own data. The gateway asks for it with their token. */
@Path("/internal/v1/export")
@Authenticated
public class InternalExportResource {
  private final GameExporter exporter;
  private final SolverService solvers;
  private final ProgressRepository progress;
  private final Downloads downloads;
  private final Caller caller;

  InternalExportResource(
      GameExporter exporter,
      SolverService solvers,
      ProgressRepository progress,
      Downloads downloads,
      Caller caller) {
    this.exporter = exporter;
    this.solvers = solvers;
    this.progress = progress;
    this.downloads = downloads;
    this.caller = caller;
  }

  /** The games are as a spectator sees them, so without their tables' codes. */
  @GET
  @Blocking
  public Uni<Void> export(@Context HttpServerRequest request) {
    UUID player = caller.loggedIn().id();
    String start =
        "{\"puzzles\": "
            + Json.encode(solvers.export(player))
            + ", \"exercises\": "
            + Json.encode(progress.of(player))
            + ", \"games\": [\n";
    Iterator<String> batches =
        exporter.batches(GameFilter.allOf(player), Integer.MAX_VALUE, new Viewer(null, ""));
    return downloads.send(
        request,
        caller.client(),
        Map.of(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON),
        new Iterator<>() {
          private boolean first = true;

          @Override
          public boolean hasNext() {
            return batches.hasNext();
          }

          @Override
          public String next() {
            String games = String.join(",\n", batches.next().lines().toList());
            String before = first ? start : games.isEmpty() ? "" : ",\n";
            first = false;
            return before + games + (hasNext() ? "" : "]}");
          }
        });
  }
}
