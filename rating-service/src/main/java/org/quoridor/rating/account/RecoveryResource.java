package org.quoridor.rating.account;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.site.OpenToVisitors;
import org.quoridor.rating.RatingLimit;

/** Replacing a lost password without an admin. */
@Path("/api/v1/auth")
@Tag(name = "Accounts")
public class RecoveryResource {
  private final CredentialService credentials;
  private final Caller caller;
  private final SharedLimitRepository limiter;

  RecoveryResource(CredentialService credentials, Caller caller, SharedLimitRepository limiter) {
    this.credentials = credentials;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** The password, as confirmation. */
  public record RecoveryCodeRequest(@NotNull String password) implements JsonRequest {}

  /** A code that is shown this once. */
  public record NewRecoveryCode(
      @Schema(examples = "7KQM-X2PD-9TRE-4HWC-N8BV") String recoveryCode) {}

  /** A recovery code that a client has kept. */
  public record CheckRequest(@NotNull String recoveryCode) implements JsonRequest {}

  /** Whether the code is the account's present one. */
  public record CheckedRecoveryCode(boolean valid) {}

  /** An account, its recovery code, and its new password. */
  public record RecoverRequest(
      @NotNull String username,
      @NotNull @Schema(description = "In either case, with or without its dashes.")
          String recoveryCode,
      @NotNull String newPassword)
      implements JsonRequest {}

  @POST
  @Path("recovery-code")
  @Authenticated
  @Operation(summary = "Get a new recovery code", description = "The earlier one stops working.")
  @Extension(name = ERRORS, value = "invalid_credentials wrong_state forbidden")
  public NewRecoveryCode renewRecoveryCode(RecoveryCodeRequest request) {
    return new NewRecoveryCode(
        credentials.renewRecoveryCode(caller.loggedIn().id(), request.password(), attempt()));
  }

  // A code has too many bits to be guessed, so this is not counted as a login.
  @POST
  @Path("recovery-code/check")
  @Authenticated
  @Operation(
      summary = "Ask whether a recovery code is still yours",
      description = "It does not use the code up. Another device may have replaced it.")
  @Extension(name = ERRORS, value = "forbidden")
  public CheckedRecoveryCode checkRecoveryCode(CheckRequest request) {
    return new CheckedRecoveryCode(
        credentials.isRecoveryCode(caller.loggedIn().id(), request.recoveryCode()));
  }

  @POST
  @Path("recover")
  @PermitAll
  @OpenToVisitors
  @Operation(
      summary = "Set a new password with the recovery code",
      description =
          "A code works once, and ends every other session. The answer has the next code.")
  @Extension(name = ERRORS, value = "invalid_recovery_code invalid_password banned")
  public Session recover(RecoverRequest request) {
    return credentials.recover(
        request.username(), request.recoveryCode(), request.newPassword(), attempt());
  }

  /** Counts the request as a login, and returns where it comes from. */
  private KnownLoginRepository.Client attempt() {
    limiter.consume(RatingLimit.LOGINS_BY_ADDRESS, caller.address());
    return new KnownLoginRepository.Client(caller.address(), null);
  }
}
