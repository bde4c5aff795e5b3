package org.quoridor.rating.profile;

import jakarta.annotation.security.PermitAll;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.common.api.Page;
import org.quoridor.common.api.PageRequest;
import org.quoridor.common.players.Player;
import org.quoridor.rating.account.Accounts;
import org.quoridor.rating.leaderboard.Leaderboard;
import org.quoridor.rating.ledger.Ledger;

/** What anyone may know of a player. */
@Path("/api/v1/players/{username}")
@Tag(name = "Players")
@PermitAll
@Transactional
public class PlayerResource {
  private final Accounts accounts;
  private final Leaderboard leaderboard;
  private final Ledger ledger;

  PlayerResource(Accounts accounts, Leaderboard leaderboard, Ledger ledger) {
    this.accounts = accounts;
    this.leaderboard = leaderboard;
    this.ledger = ledger;
  }

  /** A player and their rating. */
  public record Profile(
      String id,
      @Schema(examples = "ada") String username,
      boolean guest,
      boolean banned,
      Leaderboard.PlayerRating rating) {}

  @GET
  @Operation(summary = "Get a player's profile and rating")
  public Profile getPlayer(@PathParam("username") String username) {
    Player player = accounts.playerNamed(username);
    return new Profile(
        player.id().toString(),
        player.username(),
        player.guest(),
        player.status() == Player.Status.BANNED,
        leaderboard.ratingOf(player.id()));
  }

  @GET
  @Path("rating-history")
  @Operation(summary = "List a player's rating changes, newest first")
  public Page<Ledger.RatingChange> getRatingHistory(
      @PathParam("username") String username, @BeanParam PageRequest page) {
    return ledger.history(accounts.idOf(username), page);
  }
}
