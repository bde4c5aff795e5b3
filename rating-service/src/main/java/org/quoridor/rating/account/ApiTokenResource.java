package org.quoridor.rating.account;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.site.OpenToVisitors;
import org.quoridor.rating.RatingLimit;

/** Credentials for programs. */
@Path("/api/v1/auth")
@Tag(name = "Accounts")
public class ApiTokenResource {
  private final ApiTokenService tokens;
  private final Caller caller;
  private final RateLimiter limiter;

  ApiTokenResource(ApiTokenService tokens, Caller caller, RateLimiter limiter) {
    this.tokens = tokens;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** What to call a new API token. */
  public record ApiTokenRequest(
      @NotNull @Size(max = 60) @Schema(examples = "my laptop") String name)
      implements JsonRequest {}

  /** An API token's secret. */
  public record AccessRequest(@NotNull String apiToken) implements JsonRequest {}

  @POST
  @Path("api-tokens")
  @Authenticated
  @Operation(
      summary = "Make an API token",
      description =
          "It lasts until it is revoked or the password changes. It cannot change the password,"
              + " erase the account, manage API tokens, or use the admin routes.")
  @ResponseStatus(201)
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = ApiTokenService.ApiToken.class,
      responseCode = "201",
      responseDescription = "The token, with its secret")
  @Extension(name = ERRORS, value = "forbidden wrong_state list_full")
  public ApiTokenService.ApiToken createApiToken(ApiTokenRequest request) {
    UUID player = caller.loggedIn().id();
    if (request.name().isBlank()) {
      throw CommonError.BAD_REQUEST.because("Field \"name\" must not be blank.");
    }
    limiter.consume(RatingLimit.API_TOKENS_BY_PLAYER, player);
    return tokens.create(player, request.name().strip());
  }

  @GET
  @Path("api-tokens")
  @Authenticated
  @Operation(summary = "List all your API tokens, the newest first")
  @Extension(name = ERRORS, value = "forbidden")
  public Page<ApiTokenService.ApiToken> listApiTokens() {
    return new Page<>(tokens.of(caller.loggedIn().id()), null);
  }

  @DELETE
  @Path("api-tokens/{id}")
  @Authenticated
  @Operation(
      summary = "Revoke an API token",
      description =
          "If it was used in the last 30 minutes, all your access tokens must be renewed.")
  @APIResponse(responseCode = "204", description = "You have no such token any more.")
  @Extension(name = ERRORS, value = "forbidden not_found")
  public void revokeApiToken(@PathParam("id") String id) {
    tokens.revoke(
        caller.loggedIn().id(),
        WireFormat.id(id)
            .orElseThrow(
                () -> CommonError.NOT_FOUND.because("This is not the id of an API token.")));
  }

  @POST
  @Path("token")
  @PermitAll
  @OpenToVisitors
  @Operation(summary = "Trade an API token for an access token")
  @Extension(name = ERRORS, value = "invalid_api_token banned")
  public ApiTokenService.ApiAccess tradeApiToken(AccessRequest request) {
    limiter.consume(RatingLimit.TOKEN_TRADES_BY_ADDRESS, caller.address());
    return tokens.trade(request.apiToken());
  }
}
