package org.quoridor.rating.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.Rating;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.glicko.RatingSettings;
import org.quoridor.testing.Http;

@QuarkusTest
class CategoriesTest extends RatingServiceTest {
  private GameEnded play(RatingCategory category, Member winner, Member loser) {
    clock.advance(Duration.ofMinutes(1));
    GameEnded game =
        new GameEnded(
            UUID.randomUUID(),
            category == RatingCategory.SMALL ? SetupKey.SMALL : SetupKey.STANDARD,
            true,
            List.of(winner.id(), loser.id()),
            0,
            "goal",
            30,
            List.of(),
            clock.now(),
            category == RatingCategory.DAILY ? Pace.DAILY : Pace.LIVE);
    events.deliver(game);
    return game;
  }

  private List<String> history(Member member, String query) {
    return nobody.get("/players/" + member.name() + "/rating-history" + query).items("/gameId");
  }

  @Test
  void eachCategoryHasItsOwnRatingLeaderboardHistoryAndExport() {
    Member ada = member();
    Member omid = member();
    GameEnded daily = play(RatingCategory.DAILY, ada, omid);
    GameEnded small = play(RatingCategory.SMALL, omid, ada);

    profile(ada)
        .has("/ratings/daily/value", 1662)
        .has("/ratings/small/value", 1338)
        .has("/ratings/live/value", 1500)
        .has("/rating/games", 0)
        .has("/rating/rank", "null");
    String rank = profile(ada).text("/ratings/daily/rank");
    assertThat(
            nobody
                .get("/leaderboard?category=daily&limit=1&around=" + ada.name())
                .has("/items/0/rank", rank)
                .items("/rating"))
        .containsExactly("1662");
    nobody.get("/players?q=" + ada.name()).has("/items/0/ratings/daily/rank", rank);
    nobody.get("/leaderboard?around=" + ada.name()).isProblem(404, "not_found");
    nobody.get("/leaderboard?category=blitz").isProblem(400, "bad_request", "live, small, daily");
    assertThat(history(ada, "")).isEmpty();
    assertThat(history(ada, "?category=daily")).containsExactly(daily.gameId().toString());
    assertThat(history(ada, "?category=small")).containsExactly(small.gameId().toString());
    String results = "/admin/players/ratings/results.csv";
    assertThat(admin().get(results + "?category=small").response().asString())
        .containsOnlyOnce(ada.id().toString());
    assertThat(admin().get(results).response().asString()).doesNotContain(ada.id().toString());
    assertThat(
            events.sentTo("game", Event.GameRated.class, it -> it.gameId().equals(daily.gameId())))
        .singleElement()
        .returns(RatingCategory.DAILY, Event.GameRated::category);
  }

  @Test
  void aBanRefundsEachRatingExactlyAndARebuildAgrees() {
    Member cheat = member();
    Member victim = member();
    Member twin = member();
    Http admin = admin();
    play(RatingCategory.DAILY, cheat, victim);
    play(RatingCategory.LIVE, cheat, victim);
    for (RatingCategory category : RatingCategory.values()) {
      play(category, victim, member());
      play(category, twin, member());
    }
    String path = "/admin/players/" + cheat.name();
    admin
        .get(path + "/refund-preview")
        .has("/games", 2)
        .has("/victims", 1)
        .has("/refunds/1/category", "daily")
        .has("/refunds/1/exact", true);

    admin.post(path + "/ban", "{'refund': true}").is(200);
    jobs.stepUntil(
        "refunds", () -> !sql.exists("select from voided_games where pending_line is not null"));

    profile(cheat).has("/ratings/daily/rank", "null");
    assertThat(profile(victim).text("/ratings")).isEqualTo(profile(twin).text("/ratings"));
    sql.run(
        "update ratings set rating = 3999 where player_id = ? and category = 'DAILY'", victim.id());
    rebuild(admin, true)
        .has("/report/differences/0/username", victim.name())
        .has("/report/differences/0/category", "daily");
    assertThat(profile(victim).text("/ratings")).isEqualTo(profile(twin).text("/ratings"));
  }

  @Test
  void aDailyRatingStaysEstablishedForNinetyDays() {
    RatingRules rules = RatingSettings.defaultRules();
    PlayerRecord steady = new PlayerRecord(new Rating(1600, 60, 0.06), 50, 25, clock.now());

    assertThat(rules.establishedUntil(steady, RatingCategory.DAILY))
        .contains(clock.now().plus(Duration.ofDays(90)));
    assertThat(rules.establishedUntil(steady, RatingCategory.SMALL))
        .contains(clock.now().plus(Duration.ofDays(30)));
  }
}
