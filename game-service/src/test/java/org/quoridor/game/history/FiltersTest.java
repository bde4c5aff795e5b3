package org.quoridor.game.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class FiltersTest extends GameServiceTest {
  private final Http nobody = Http.anonymous();

  private SeatedGame win(String mode, User winner, User loser) {
    pass(Duration.ofSeconds(1));
    SeatedGame game = queueGame(new SetupKey(mode, 9, 2), List.of(winner, loser));
    loser.http().post(game.path() + "/resign").is(200);
    return game;
  }

  private static String[] ids(SeatedGame... games) {
    return Stream.of(games).map(game -> game.id().toString()).toArray(String[]::new);
  }

  @Test
  void gamesAreFoundByOpponentResultDateAndEitherOfTwoValues() {
    User ada = otherServices.player();
    User omid = otherServices.player();
    SeatedGame race = win("race", ada, omid);
    SeatedGame center = win("center", omid, ada);
    Instant middle = clock.now();
    SeatedGame classic = win("classic", ada, otherServices.player());
    String own = "/games?player=" + ada.id();

    assertThat(nobody.get(own + "&mode=race&mode=center").items("/id"))
        .containsExactly(ids(center, race));
    assertThat(nobody.get(own + "&size=7&size=9&rated=true&rated=false").items("/id")).hasSize(3);
    assertThat(nobody.get(own + "&opponent=" + omid.name()).items("/id"))
        .containsExactly(ids(center, race));
    assertThat(nobody.get(own + "&result=loss").items("/id")).containsExactly(ids(center));
    assertThat(nobody.get("/games?winner=" + ada.name()).items("/id"))
        .containsExactly(ids(classic, race));
    assertThat(nobody.get(own + "&since=" + middle).items("/id"))
        .containsExactly(ids(classic, center));
    assertThat(nobody.get(own + "&until=" + middle + "&since=2020-01-01").items("/id"))
        .containsExactly(ids(race));
    assertThat(nobody.get("/games/export?rated=true&limit=1").is(200).response().asString().lines())
        .hasSize(1);
    nobody
        .get("/games/score?player=" + ada.name() + "&opponent=" + omid.id())
        .has("/wins", 1)
        .has("/losses", 1);
    nobody.get(own + "&since=yesterday").isProblem(400, "bad_request", "since");
    nobody.get(own + "&size=9&size=x").isProblem(400, "bad_request", "size");
    nobody.get("/games?opponent=x").isProblem(400, "bad_request", "player");
  }

  @Test
  void anUnknownParameterIsRefusedByName() {
    nobody.get("/games?mdoe=race&limit=1").isProblem(400, "bad_request", "\"mdoe\"", "limit, mode");
    nobody.getRaw("/api/v1/games?%D1%8F%0D%0A=1").isProblem(400, "bad_request", "я");
    nobody.get("/stream/events?token=x").isProblem(400, "bad_request", "\"token\"", "none");
    nobody.get("/games?mode=race&limit=1").is(200);
  }

  @Test
  void aSeatKeepsItsRatingAtTheStartAndOldGamesAreFilledIn() {
    User ada = otherServices.player();
    User omid = otherServices.player();
    events.deliver(
        new Event.RatingChanged(
            ada.id(), 1799.6, 60, 2, clock.now().plus(Duration.ofDays(9)), RatingCategory.LIVE),
        new Event.RatingChanged(ada.id(), 1000, 60, 1, Instant.EPOCH, RatingCategory.LIVE));
    SeatedGame game = win("classic", ada, omid);
    String seat = "/seats/" + game.seats().indexOf(ada);
    events.deliver(
        new Event.RatingChanged(ada.id(), 1810, 60, 3, Instant.EPOCH, RatingCategory.LIVE));
    game.get()
        .has(seat + "/rating", 1800)
        .has(seat + "/provisional", false)
        .has(seat + "/ratingChange", "null");

    sql.run(
        "update games set version = version + 1, ratings = '{}', provisional = '{}', rating_changes"
            + " = '{}' where id = ?",
        game.id());
    game.get().has(seat + "/rating", "null");
    events.deliver(
        new Event.PastGamesRated(
            List.of(
                new Event.GameRated(
                    game.id(),
                    List.of(
                        new Event.GameRated.Change(ada.id(), 1800, 1810),
                        new Event.GameRated.Change(omid.id(), 1500, 1440)),
                    false,
                    clock.now(),
                    null,
                    RatingCategory.LIVE))));
    game.get()
        .has(seat + "/rating", 1800)
        .has(seat + "/provisional", "null")
        .has(seat + "/ratingChange", 10);
    String record = nobody.get(game.path() + "/record").response().asString();
    assertThat(record).contains("RatingChange" + (game.seats().indexOf(omid) + 1) + " \"-60\"");
  }
}
