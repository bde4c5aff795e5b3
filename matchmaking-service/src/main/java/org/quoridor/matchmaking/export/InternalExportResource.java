package org.quoridor.matchmaking.export;

import io.quarkus.security.Authenticated;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Map;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.auth.Caller;

/** This service's part of a player's own data. The gateway asks for it with their token. */
@Path("/internal/v1/export")
@Authenticated
public class InternalExportResource {
  private final ExportRepository exports;
  private final Caller caller;

  InternalExportResource(ExportRepository exports, Caller caller) {
    this.exports = exports;
    this.caller = caller;
  }

  @GET
  @Costly
  public Map<String, List<?>> export() {
    return exports.of(caller.loggedIn().id());
  }
}
