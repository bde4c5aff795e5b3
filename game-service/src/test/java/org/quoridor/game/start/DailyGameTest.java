package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class DailyGameTest extends GameServiceTest {

  private static long days(int days) {
    return Duration.ofDays(days).toMillis();
  }

  private void passDays(int days) {
    passAndJudge(Duration.ofDays(days));
  }

  private static Answer openTable(User host, String clock) {
    return host.http().post("/games", "{'opponent': 'friend', 'clock': " + clock + "}");
  }

  @Test
  void aGameLastsForWeeksAndIsLostWhenTheDaysAndTheReserveAreGone() {
    SeatedGame game = dailyGame(players(2));
    game.get()
        .has("/clock", "{'initialSeconds':259200,'incrementSeconds':0,'daysPerMove':3}")
        .has("/category", "daily")
        .has("/firstMoveInMs", days(3));
    for (String move : "e2 e8 e3 e7 e4 e6".split(" ")) {
      passDays(2);
      game.play(move);
    }
    passDays(5);
    game.get()
        .has("/seats/0/clockMs", days(3))
        .has("/seats/0/reserveMs", days(3))
        .has("/seats/0/claimableInMs", "null");
    game.act(1, "claim").isProblem(409, "not_claimable");
    game.play("d4 d6").get().has("/seats/0/clockMs", days(6)).has("/seats/1/clockMs", days(8));

    // An outage of ten days, such as a restore of an old backup.
    clock.advance(Duration.ofDays(10));
    passAndJudge(Duration.ZERO);
    game.get().has("/status", "playing").has("/seats/0/clockMs", days(6));

    passDays(6);
    passAndJudge(Duration.ofSeconds(1));
    game.get().has("/reason", "timeout").has("/winner", 1);
    assertThat(endings(game))
        .singleElement()
        .returns(Pace.DAILY, GameEnded::pace)
        .returns(true, GameEnded::rated);
  }

  @Test
  void aMissedFirstMoveAbortsTheGameOrForfeitsItInATournament() {
    SeatedGame queued = dailyGame(players(2)).play("e2");
    List<User> players = players(2);
    GameProposed proposal = dailyProposal(Source.TOURNAMENT, players);
    events.deliver(proposal);
    SeatedGame paired = SeatedGame.of(proposal.gameId().toString(), players);

    passDays(3);
    queued.get().has("/status", "playing");
    passAndJudge(Duration.ofSeconds(1));

    queued.get().has("/status", "aborted").has("/reason", "no_show");
    paired.get().has("/winner", 1).has("/reason", "no_show");
    assertThat(endings(paired)).singleElement().returns(false, GameEnded::rated);
  }

  @Test
  void aWaitingGameIsNotCheckedBeforeItsDeadlineAndKeepsNoReplicaBusy() {
    SeatedGame game = dailyGame(players(2)).play("e2 e8");

    assertThat(
            sql.exists(
                "select from games where id = ? and check_at >= turn_since + interval '8 days'",
                game.id()))
        .isTrue();
    pass(Duration.ofDays(8));
    assertThat(sweeper.sweepDaily(playClock.beat())).isEqualTo(Loop.Due.LATER);
    game.get().has("/status", "playing");
  }

  @Test
  void itKeepsNobodyFromALiveGameAndItsRematchOfferWaitsAWeek() {
    List<User> players = players(2);
    SeatedGame old = dailyGame(players).play("e2 e8");
    SeatedGame current = dailyGame(players);
    old.act(0, "resign").is(200);
    old.seat(0).post(old.path() + "/rematch", "{'rated': true}").is(200);
    Http.anonymous()
        .get("/presence?players=" + players.get(0).name())
        .has("/items/0/playing", false);

    SeatedGame live = queueGame(SetupKey.STANDARD, players);
    current.play("e2 e8");
    live.act(0, "resign").is(200);
    events.deliver(new Event.PlayerLoggedOut(old.seats().get(0).id(), clock.now()));
    passDays(6);
    jobs.step("old-rematch-offers");

    String rematch =
        old.seat(1).post(old.path() + "/rematch", "{'rated': true}").is(200).text("/rematchGameId");
    Http.anonymous()
        .get("/games/" + rematch)
        .has("/category", "daily")
        .has("/clock/daysPerMove", 3)
        .has("/firstMoveInMs", days(3));

    current.act(0, "resign").is(200);
    current.act(0, "rematch").has("/rematchOffers", "[0]");
    passDays(7);
    jobs.step("old-rematch-offers");
    current.get().has("/rematchOffers", "[]");
  }

  @ParameterizedTest
  @EnumSource(names = {"BANNED", "ERASED"})
  void aRemovedPlayerForfeitsEveryDailyGame(Player.Status status) {
    User leaver = otherServices.player();
    List<SeatedGame> games =
        players(3).stream().map(other -> dailyGame(List.of(leaver, other)).play("e2 e8")).toList();
    passDays(6);

    events.deliver(new Event.PlayerChanged(leaver.withStatus(status)));

    games.forEach(game -> game.get().has("/winner", 1 - game.seats().indexOf(leaver)));
  }

  @Test
  void aPlayerHasAHundredApartFromTheirOtherGames() {
    User keen = otherServices.player();
    User other = otherServices.player();
    for (int game = 1; game < OpenGameLimits.MAX_DAILY; game++) {
      openTable(keen, "{'daysPerMove': 1}").is(201);
    }
    GameProposed last = dailyProposal(Source.CHALLENGE, List.of(keen, other));
    GameProposed tooMany = dailyProposal(Source.CHALLENGE, List.of(keen, other));
    events.deliver(last, tooMany);

    assertThat(
            events.sentTo(
                "matchmaking",
                Event.MatchRefused.class,
                it -> it.unavailable().contains(keen.id())))
        .containsExactly(new Event.MatchRefused(tooMany.gameId(), List.of(keen.id())));
    openTable(keen, "{'daysPerMove': 1}").isProblem(429, "too_many_games", "100 daily games");
    keen.http()
        .post("/tables/" + openTable(other, "{'daysPerMove': 1}").text("/code") + "/join")
        .isProblem(429, "too_many_games", "100 daily games");
    openTable(keen, "null").is(201);
    Answer opponents =
        new Answer(
            Http.anonymous()
                .request()
                .basePath("")
                .contentType("application/json")
                .body("[\"" + other.id() + "\"]")
                .post("/internal/v1/daily-opponents"));
    opponents.has("/" + other.id(), "['" + keen.id() + "']");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'daysPerMove': 0} | daysPerMove",
        "{'daysPerMove': 15} | 14",
        "{'daysPerMove': 1.5} | whole number",
        "{'daysPerMove': 3, 'initialSeconds': 300} | not both",
        "{'daysPerMove': 3, 'incrementSeconds': 2} | not both",
        "{'initialSeconds': 86400} | daysPerMove",
        "{} | initialSeconds"
      })
  void aBadClockIsRefusedWithItsCause(String clock, String cause) {
    openTable(otherServices.player(), clock).isProblem(400, "bad_request", cause);
  }

  @Test
  void aClockMayBeSentBackAsItWasShown() {
    User host = otherServices.player();
    openTable(host, openTable(host, "{'daysPerMove': 14}").text("/clock"))
        .is(201)
        .has("/clock/daysPerMove", 14)
        .has("/seats/0/clockMs", days(19));
  }

  @Test
  void aSeatShowsTheRatingOfItsGamesCategory() {
    List<User> players = players(2);
    UUID first = players.get(0).id();
    events.deliver(
        new Event.RatingChanged(first, 1700, 80, 1, null, RatingCategory.DAILY),
        new Event.RatingChanged(first, 1300, 80, 5, null, RatingCategory.LIVE));

    SeatedGame daily = dailyGame(players);
    SeatedGame live = queueGame(SetupKey.STANDARD, players);

    daily.get().has("/seats/" + daily.seats().indexOf(players.get(0)) + "/rating", 1700);
    live.get()
        .has("/category", "live")
        .has("/seats/" + live.seats().indexOf(players.get(0)) + "/rating", 1300);
  }

  @Test
  void aRatedRematchOnTheSmallBoardIsListed() {
    List<User> players = players(2);
    SeatedGame game = queueGame(SetupKey.SMALL, players);
    game.act(0, "resign").is(200);
    game.seat(0).post(game.path() + "/rematch", "{'rated': true}").is(200);

    String rematch =
        game.seat(1).post(game.path() + "/rematch", "{'rated': true}").text("/rematchGameId");

    Http.anonymous()
        .get("/games?size=7&rated=true&limit=1")
        .has("/items/0/id", rematch)
        .has("/items/0/category", "small");
  }
}
