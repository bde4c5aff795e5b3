package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.Source;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class DailyQueueTest extends QueueServiceTest {
  private static final String OPPONENTS = "/internal/v1/daily-opponents";
  private static final String ELIGIBILITY = "/internal/v1/eligibility";

  @Inject DailyMatchmaker dailyMatchmaker;

  @BeforeEach
  void nobodyPlays() {
    otherServices.answer(OPPONENTS, "{}");
    otherServices.answer(ELIGIBILITY, "{}");
  }

  private static Answer seekDaily(User user) {
    return user.http().post("/queue/tickets", "{'clock': {'daysPerMove': 3}}");
  }

  private static String dailyTicket(User user) {
    return "/queue/tickets/" + seekDaily(user).is(201).text("/id");
  }

  private User rated(int rating) {
    User user = otherServices.player();
    events.deliver(
        new Event.RatingChanged(user.id(), rating, 60, 1, null, RatingCategory.DAILY),
        new Event.RatingChanged(user.id(), 1500, 60, 1, null, RatingCategory.LIVE));
    return user;
  }

  private List<GameProposed> dailyProposals() {
    dailyMatchmaker.round();
    return proposals();
  }

  @Test
  void twoWhoAreNeverOnlineTogetherArePaired() {
    User ada = otherServices.player();
    String ticket = dailyTicket(ada);
    events.deliver(new Event.PlayerLoggedOut(ada.id(), clock.now()));
    clock.advance(Duration.ofDays(6));
    assertThat(dailyProposals()).isEmpty();
    assertThat(Http.anonymous().get("/queue").json().get("items"))
        .anyMatch(
            pool -> pool.at("/clock/daysPerMove").asInt() == 3 && pool.get("waiting").asInt() == 1);

    dailyTicket(otherServices.player());

    GameProposed game = dailyProposals().get(0);
    assertThat(game)
        .returns(ClockSpec.daily(3), GameProposed::clock)
        .returns(true, GameProposed::rated);
    events.deliver(starts.of(game.gameId()));
    ada.http().get(ticket).has("/status", "matched").has("/clock/daysPerMove", 3);
    join(ada).is(201);
    seekDaily(ada).is(201);
  }

  @Test
  void aTicketWaitsForACloseDailyRatingAndTakesAnyoneAfterTwelveHours() {
    User strong = rated(2000);
    User weak = rated(1200);
    User close = rated(1950);
    dailyTicket(strong);
    dailyTicket(weak);
    clock.advance(Duration.ofHours(11));
    assertThat(dailyProposals()).isEmpty();

    dailyTicket(close);
    assertThat(players(dailyProposals().get(0))).containsExactlyInAnyOrder(strong.id(), close.id());
    dailyTicket(rated(2100));
    assertThat(dailyProposals()).hasSize(1);
    clock.advance(Duration.ofHours(1));
    assertThat(players(dailyProposals().get(1))).contains(weak.id());
  }

  @Test
  void twoWhoHaveADailyGameGoingWaitUntilItIsOver() {
    User ada = otherServices.player();
    User omid = otherServices.player();
    otherServices.answer(OPPONENTS, "{\"%s\": [\"%s\"]}".formatted(ada.id(), omid.id()));
    dailyTicket(ada);
    dailyTicket(omid);
    clock.advance(Duration.ofDays(2));
    assertThat(dailyProposals()).isEmpty();

    otherServices.fail(OPPONENTS);
    assertThat(dailyProposals()).isEmpty();
    otherServices.answer(OPPONENTS, "{}");
    assertThat(dailyProposals()).hasSize(1);
  }

  @Test
  void aDailyTicketStandsBesideALiveOneAndOutlastsItsGameForAWeek() {
    User ada = otherServices.player();
    String daily = dailyTicket(ada);
    ticket(ada);
    seekDaily(ada).is(200);
    assertThat(ada.http().get("/queue/tickets").items("/clock/daysPerMove"))
        .containsExactly("", "3");

    events.deliver(
        new Event.GameStarted(
            UUID.randomUUID(), Source.FRIEND, Pace.LIVE, List.of(ada.id()), false, clock.now()));
    assertThat(ada.http().get("/queue/tickets").items("/clock/daysPerMove")).containsExactly("3");
    clock.advance(Duration.ofDays(7).minusSeconds(1));
    dailyProposals();
    ada.http().get(daily).has("/status", "searching");
    clock.advance(Duration.ofSeconds(1));
    dailyProposals();
    assertThat(sql.exists("select from tickets where status = 'SEARCHING'")).isFalse();
    ada.http().get(daily).has("/status", "expired");
  }

  @Test
  void aBanOrAGuestsLogoutCancelsIt() {
    User banned = otherServices.player();
    User guest = otherServices.guest();
    dailyTicket(banned);
    dailyTicket(guest);

    events.deliver(
        new Event.PlayerChanged(banned.withStatus(Player.Status.BANNED)),
        new Event.PlayerLoggedOut(guest.id(), clock.now()));

    assertThat(sql.list("select status from tickets", String.class))
        .containsExactly("CANCELLED", "CANCELLED");
  }

  @Test
  void refusalsNameTheirCause() {
    User ada = otherServices.player();
    ada.http()
        .post("/queue/tickets", "{'clock': {'daysPerMove': 5}}")
        .isProblem(400, "bad_request", "daysPerMove 3");
    ada.http()
        .post("/queue/tickets", "{'clock': {'daysPerMove': 3}, 'size': 7, 'rated': true}")
        .isProblem(422, "not_ratable", "7x7");
    otherServices.answer(ELIGIBILITY, "{\"tooManyGames\": \"You have 100 daily games open.\"}");
    seekDaily(ada).isProblem(429, "too_many_games", "100 daily games");
  }

  @Test
  void theSmallBoardIsRatedOnlyWhereThatIsAskedFor() {
    otherServices.player().http().post("/queue/tickets", "{'size': 7}").has("/rated", false);
    otherServices
        .player()
        .http()
        .post("/queue/tickets", "{'size': 7, 'rated': true}")
        .has("/rated", true);
  }
}
