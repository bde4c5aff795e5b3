package org.quoridor.rating.leaderboard;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.QuickList;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.rating.account.AccountRepository;

/** The leaderboard. */
@Path("/api/v1/leaderboard")
@Tag(name = "Players", description = "Profiles, ratings and the leaderboard.")
public class LeaderboardResource {
  private final LeaderboardRepository leaderboard;
  private final AccountRepository accounts;

  LeaderboardResource(LeaderboardRepository leaderboard, AccountRepository accounts) {
    this.leaderboard = leaderboard;
    this.accounts = accounts;
  }

  @GET
  @PermitAll
  @QuickList
  @Operation(
      summary = "Read the leaderboard",
      description =
          "Established players come first, and then the provisional and the idle. Bots are rated"
              + " among themselves, in a pool of their own.")
  @Extension(name = ERRORS, value = "not_found")
  public Page<LeaderboardRepository.LeaderboardRow> getLeaderboard(
      @QueryParam("around")
          @Parameter(description = "A username to centre the page on. A cursor overrides it.")
          @Nullable String around,
      @QueryParam("pool") @DefaultValue("people") @Schema(enumeration = {"people", "bots"})
          String pool,
      @BeanParam PageRequest page,
      @QueryParam("category")
          @DefaultValue("live")
          @Schema(enumeration = {"live", "small", "daily"})
          String category) {
    RatingCategory wanted = WireFormat.parse(RatingCategory.class, "category", category);
    Ladder ladder = WireFormat.parse(Ladder.class, "pool", pool);
    if (around == null || page.after().isPresent()) {
      return leaderboard.page(wanted, ladder, page);
    }
    return leaderboard.around(wanted, ladder, accounts.idOf(around), page.limit());
  }
}
