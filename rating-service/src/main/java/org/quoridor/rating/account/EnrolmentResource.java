package org.quoridor.rating.account;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.UsernamesRequest;
import org.quoridor.platform.auth.AccessToken;

/** How admins let people into a server whose sign-up is closed. */
@Path("/api/v1/admin/players")
@Tag(name = "Admin: players")
@RolesAllowed(AccessToken.ADMIN)
public class EnrolmentResource {
  private final InvitationService invitations;
  private final RegistrationService registration;
  private final PlatformConfig config;

  EnrolmentResource(
      InvitationService invitations, RegistrationService registration, PlatformConfig config) {
    this.invitations = invitations;
    this.registration = registration;
    this.config = config;
  }

  /** For how many, and for how long. */
  @Schema(examples = "{\"uses\": 1, \"days\": 7}")
  public record InvitationRequest(
      @Min(1) @Max(1000) @Schema(description = "By default 1.") @Nullable Integer uses,
      @Min(1) @Max(365) @Schema(description = "By default 7.") @Nullable Integer days)
      implements JsonRequest {}

  @POST
  @Path("invitations")
  @ResponseStatus(201)
  @Operation(summary = "Make an invitation to sign up")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = InvitationService.Invitation.class,
      responseCode = "201",
      responseDescription = "The invitation, with its code")
  @Extension(name = ERRORS, value = "list_full")
  public InvitationService.Invitation invite(
      InvitationRequest request, @Context HttpServerRequest http) {
    return invitations.create(
        Objects.requireNonNullElse(request.uses(), 1),
        Duration.ofDays(Objects.requireNonNullElse(request.days(), 7)),
        config.baseUrl(http));
  }

  @GET
  @Path("invitations")
  @Operation(summary = "List all the invitations that are still good, newest first")
  public Page<InvitationService.Invitation> listInvitations() {
    return new Page<>(invitations.open(), null);
  }

  @DELETE
  @Path("invitations/{id}")
  @Operation(summary = "Revoke an invitation")
  @APIResponse(responseCode = "204", description = "Nobody else can use it.")
  public void revokeInvitation(@PathParam("id") String id) {
    invitations.revoke(id);
  }

  /** The accounts, in the order of the list. */
  public record NewLogins(List<RegistrationService.NewLogin> items) {}

  @POST
  @Path("batch")
  @ResponseStatus(201)
  @Operation(
      summary = "Make accounts from a list of names",
      description = "All or none. The page `/admin` takes a pasted list, and prints login cards.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = NewLogins.class,
      responseCode = "201",
      responseDescription = "The accounts, with their passwords")
  @Extension(name = ERRORS, value = "invalid_username username_taken")
  public NewLogins createAccounts(UsernamesRequest request) {
    return new NewLogins(registration.registerAll(request.names()));
  }
}
