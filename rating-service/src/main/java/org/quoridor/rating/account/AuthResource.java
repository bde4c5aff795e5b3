package org.quoridor.rating.account;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.site.OpenToVisitors;
import org.quoridor.platform.site.SiteAccess;
import org.quoridor.rating.RatingError;
import org.quoridor.rating.RatingLimit;

/** Accounts and their tokens. */
@Path("/api/v1/auth")
@Tag(
    name = "Accounts",
    description = "Register or log in, and send the accessToken as a bearer token.")
public class AuthResource {
  private final RegistrationService registration;
  private final CredentialService credentials;
  private final SessionService sessions;
  private final Caller caller;
  private final RateLimiter limiter;
  private final SharedLimitRepository guesses;
  private final SiteAccess access;

  AuthResource(
      RegistrationService registration,
      CredentialService credentials,
      SessionService sessions,
      Caller caller,
      RateLimiter limiter,
      SharedLimitRepository guesses,
      SiteAccess access) {
    this.access = access;
    this.guesses = guesses;
    this.registration = registration;
    this.credentials = credentials;
    this.sessions = sessions;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** A username and its password. */
  @Schema(examples = "{\"username\": \"ada\", \"password\": \"choose your own\"}")
  public record CredentialsRequest(
      @NotNull
          @Schema(description = "2 to 24 letters of one script, digits, _ or -.", examples = "ada")
          String username,
      @NotNull @Schema(description = "8 to 128 characters.", examples = "choose your own")
          String password,
      @Size(max = 100)
          @Schema(description = "For a login: the `deviceToken` of this device's last one.")
          @Nullable String deviceToken,
      @Schema(
              description =
                  "For a registration: a program will play for it. This cannot be changed later.")
          @Nullable Boolean bot,
      @Size(max = 300)
          @Schema(
              description =
                  "For a registration where `signUp` is `invitation`: its code or its link.")
          @Nullable String invitation)
      implements JsonRequest {}

  /** A refresh token. */
  public record RefreshRequest(@NotNull String refreshToken) implements JsonRequest {}

  /** The current password and the new one. */
  public record PasswordRequest(@NotNull String currentPassword, @NotNull String newPassword)
      implements JsonRequest {}

  /** The password, as confirmation. */
  public record EraseRequest(
      @Schema(description = "A guest has none, and leaves it out.") @Nullable String password)
      implements JsonRequest {}

  @POST
  @Path("register")
  @PermitAll
  @OpenToVisitors
  @ResponseStatus(201)
  @Operation(
      summary = "Make an account",
      description = "Sent with a guest's token, it makes that guest the account, games and all.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = Session.class,
      responseCode = "201",
      responseDescription = "Registered")
  @Extension(
      name = ERRORS,
      value = "invalid_username invalid_password username_taken sign_up_closed")
  public Session register(CredentialsRequest request) {
    limiter.consume(RatingLimit.REGISTRATIONS_BY_ADDRESS, caller.address());
    return registration.register(
        request.username(),
        request.password(),
        Boolean.TRUE.equals(request.bot()),
        request.invitation(),
        caller.optional(),
        client(null));
  }

  @POST
  @Path("guest")
  @PermitAll
  @OpenToVisitors
  @ResponseStatus(201)
  @Operation(summary = "Play as a guest", description = "Guests may do all but play rated games.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(value = Session.class, responseCode = "201", responseDescription = "A guest")
  @Extension(name = ERRORS, value = "guests_off")
  public Session guest() {
    access.checkAdmitsGuests();
    limiter.consume(RatingLimit.GUESTS_BY_ADDRESS, caller.address());
    return registration.guest();
  }

  @POST
  @Path("login")
  @PermitAll
  @OpenToVisitors
  @Operation(summary = "Log in")
  @Extension(name = ERRORS, value = "invalid_credentials banned")
  public Session login(CredentialsRequest request) {
    guesses.consume(RatingLimit.LOGINS_BY_ADDRESS, caller.address());
    return credentials.login(request.username(), request.password(), client(request.deviceToken()));
  }

  @POST
  @Path("refresh")
  @PermitAll
  @OpenToVisitors
  @Operation(
      summary = "Trade a refresh token for new tokens",
      description =
          "A repeat within 60 seconds succeeds. A later one revokes every refresh token that came"
              + " from the same login.")
  @Extension(name = ERRORS, value = "invalid_refresh_token banned")
  public Session refresh(RefreshRequest request) {
    return sessions
        .refresh(request.refreshToken(), caller.address())
        .orElseThrow(RatingError.INVALID_REFRESH_TOKEN::error);
  }

  @POST
  @Path("logout")
  @PermitAll
  @OpenToVisitors
  @Operation(
      summary = "Log out",
      description =
          "It withdraws your ticket, challenges and rematch offers. The access token runs out by"
              + " itself: discard it.")
  @APIResponse(responseCode = "204", description = "This login's refresh tokens are revoked.")
  public void logout(RefreshRequest request) {
    sessions.close(request.refreshToken());
  }

  @POST
  @Path("password")
  @Authenticated
  @Operation(
      summary = "Change the password",
      description = "It deletes the recovery code, so get a new one.")
  @APIResponse(responseCode = "204", description = "Every token is revoked: log in again.")
  @Extension(name = ERRORS, value = "invalid_password invalid_credentials wrong_state forbidden")
  public void changePassword(PasswordRequest request) {
    guesses.consume(RatingLimit.LOGINS_BY_ADDRESS, caller.address());
    credentials.changePassword(
        caller.loggedIn().id(), request.currentPassword(), request.newPassword(), client(null));
  }

  @DELETE
  @Path("account")
  @Authenticated
  @Operation(
      summary = "Erase the account",
      description = "Games in progress are forfeited. All games stay, without the name or the id.")
  @APIResponse(responseCode = "204", description = "Erased. The name is free again.")
  @Extension(name = ERRORS, value = "invalid_credentials wrong_state forbidden")
  public void eraseAccount(EraseRequest request) {
    credentials.erase(caller.loggedIn().id(), request.password(), client(null));
  }

  private KnownLoginRepository.Client client(@Nullable String deviceToken) {
    return new KnownLoginRepository.Client(caller.address(), deviceToken);
  }
}
