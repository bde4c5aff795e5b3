package org.quoridor.rating.social;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;
import org.quoridor.rating.RatingLimit;
import org.quoridor.rating.account.AccountRepository;

/** Following and blocking players. */
@Path("/api/v1/players")
@Tag(name = "Players")
@Authenticated
public class FollowResource {
  private final PreferenceService preferences;
  private final AccountRepository accounts;
  private final Caller caller;
  private final RateLimiter limiter;

  FollowResource(
      PreferenceService preferences,
      AccountRepository accounts,
      Caller caller,
      RateLimiter limiter) {
    this.preferences = preferences;
    this.accounts = accounts;
    this.caller = caller;
    this.limiter = limiter;
  }

  @PUT
  @Path("{username}/follow")
  @Operation(summary = "Follow a player", description = "At most 200. It lifts a block.")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  @Extension(name = ERRORS, value = "list_full")
  public void followPlayer(@PathParam("username") String username) {
    preferences.follow(caller.player().id(), other(username));
  }

  @DELETE
  @Path("{username}/follow")
  @Operation(summary = "Stop following a player")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  public void unfollowPlayer(@PathParam("username") String username) {
    preferences.unfollow(caller.player().id(), other(username));
  }

  @PUT
  @Path("{username}/block")
  @Operation(
      summary = "Block a player",
      description =
          "At most 30. You are never paired with them, and get no challenge or phrase from them.")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  @Extension(name = ERRORS, value = "list_full")
  public void blockPlayer(@PathParam("username") String username) {
    preferences.block(caller.player().id(), other(username));
  }

  @DELETE
  @Path("{username}/block")
  @Operation(summary = "Lift a block")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  public void unblockPlayer(@PathParam("username") String username) {
    preferences.unblock(caller.player().id(), other(username));
  }

  private UUID other(String username) {
    limiter.consume(RatingLimit.PREFERENCES_BY_PLAYER, caller.player().id());
    UUID other = accounts.idOf(username);
    if (other.equals(caller.player().id())) {
      throw CommonError.BAD_REQUEST.because("You cannot follow or block yourself.");
    }
    return other;
  }
}
