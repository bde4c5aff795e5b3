package org.quoridor.platform.admin;

import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.events.Inbox;

/** The admin routes that every service has. A service's subclass gives them their path. */
@RolesAllowed(AccessToken.ADMIN)
public abstract class BaseAdminResource {
  @Inject protected AuditRepository audit;
  @Inject protected Inbox inbox;

  @GET
  @Path("audit")
  @Operation(summary = "Read this service's audit log, newest first")
  public Page<AuditRepository.AuditEntry> auditLog(
      @BeanParam AuditQuery query, @BeanParam PageRequest page) {
    return audit.newestFirst(query, page);
  }

  @GET
  @Path("events/parked")
  @Operation(
      summary = "List the events that this service could not handle",
      description = "An event is parked after eight failures. An outage parks nothing.")
  public Page<Inbox.ParkedEvent> parkedEvents(@BeanParam PageRequest page) {
    return inbox.parked(page);
  }

  @POST
  @Path("events/{eventId}/replay")
  @Transactional
  @Operation(summary = "Deliver a parked event again", description = "Mend its cause first.")
  @APIResponse(responseCode = "204", description = "The event will be delivered in a moment.")
  public void replayEvent(@PathParam("eventId") String eventId) {
    if (!inbox.replay(eventId)) {
      throw CommonError.NOT_FOUND.because("No event with this id is parked in this service.");
    }
    audit.record("replay_event", eventId, "");
  }
}
