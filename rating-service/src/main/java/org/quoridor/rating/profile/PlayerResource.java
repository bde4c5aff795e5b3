package org.quoridor.rating.profile;

import jakarta.annotation.security.PermitAll;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.rating.account.AccountRepository;
import org.quoridor.rating.account.PlayerSearchRepository;
import org.quoridor.rating.leaderboard.LeaderboardRepository;
import org.quoridor.rating.ledger.LedgerRepository;

/** What anyone may know of a player. */
@Path("/api/v1/players")
@Tag(name = "Players")
@PermitAll
@Transactional
public class PlayerResource {
  private final AccountRepository accounts;
  private final LeaderboardRepository leaderboard;
  private final LedgerRepository ledger;
  private final PlayerSearchRepository search;

  PlayerResource(
      AccountRepository accounts,
      LeaderboardRepository leaderboard,
      LedgerRepository ledger,
      PlayerSearchRepository search) {
    this.search = search;
    this.accounts = accounts;
    this.leaderboard = leaderboard;
    this.ledger = ledger;
  }

  /** A player and their ratings. {@code rating} is the live one. */
  public record Profile(
      String id,
      @Schema(examples = "ada") String username,
      boolean guest,
      boolean bot,
      boolean banned,
      LeaderboardRepository.PlayerRating rating,
      LeaderboardRepository.PlayerRatings ratings) {
    static Profile of(Player player, LeaderboardRepository.PlayerRatings ratings) {
      return new Profile(
          player.id().toString(),
          player.username(),
          player.guest(),
          player.bot(),
          player.status() == Player.Status.BANNED,
          ratings.live(),
          ratings);
    }
  }

  @GET
  @Operation(
      summary = "Find registered players by any part of a name",
      description = "Case and keyboard form do not matter. Names that start with it come first.")
  public Page<Profile> findPlayers(
      @QueryParam("q") @DefaultValue("") @Parameter(example = "ada") String part,
      @BeanParam PageRequest page) {
    Page<Player> found = search.find(part, page);
    Map<UUID, LeaderboardRepository.PlayerRatings> ratings =
        leaderboard.ratingsOf(found.items().stream().map(Player::id).toList());
    return found.map(
        player -> Profile.of(player, Objects.requireNonNull(ratings.get(player.id()))));
  }

  @GET
  @Path("{username}")
  @Operation(summary = "Get a player's profile and rating")
  public Profile getPlayer(@PathParam("username") String username) {
    Player player = accounts.playerNamed(username);
    return Profile.of(player, leaderboard.ratingsOf(player.id()));
  }

  @GET
  @Path("{username}/rating-history")
  @Operation(summary = "List a player's rating changes, newest first")
  public Page<LedgerRepository.RatingChange> getRatingHistory(
      @PathParam("username") String username,
      @BeanParam PageRequest page,
      @QueryParam("category")
          @DefaultValue("live")
          @Schema(enumeration = {"live", "small", "daily"})
          String category) {
    return ledger.history(
        accounts.idOf(username),
        WireFormat.parse(RatingCategory.class, "category", category),
        page);
  }
}
