package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.tournament.schedule.ScheduleEntity;
import org.quoridor.matchmaking.tournament.schedule.ScheduleService;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;
import org.quoridor.testing.User;

@QuarkusTest
class OrganiserTest extends TournamentServiceTest {
  @Inject ScheduleService schedules;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'name': ' \u200F ', 'system': 'arena' | 400 | 1 to 60",
        "'name': 'a', 'system': 'knockout' | 400 | arena, swiss",
        "'name': 'a', 'system': 'arena', 'rounds': 3 | 400 | only a Swiss",
        "'name': 'a', 'system': 'swiss', 'clock': null | 400 | clock",
        "'name': 'a', 'system': 'swiss', 'startsAt': '2001-01-01T00:00Z' | 400 | 90 days",
        "'name': 'a', 'system': 'swiss', 'startsAt': '2031-01-01 18:00' | 400 | offset",
        "'name': 'a', 'system': 'swiss', 'rated': true, 'mode': 'race' | 422 | rated"
      })
  void badTermsAreRefusedWithTheirCause(String fields, int status, String cause) {
    assertThat(organiser.http().post("/tournaments", "{" + fields + "}").is(status).text("/detail"))
        .contains(cause);
  }

  @Test
  void aRegisteredPlayerOrganisesUpToALimitAndPrivateOnesAreInNoPublicList() {
    otherServices
        .guest()
        .http()
        .post("/tournaments", "{'name': 'a', 'system': 'arena'}")
        .isProblem(403, "forbidden");
    organiser
        .http()
        .post(
            "/tournaments",
            "{'name': '  جام\u200Cها\u00A0 ۱ ', 'system': ' Swiss', 'startsInSeconds': 900}")
        .has("/name", "جام\u200Cها ۱")
        .has("/rounds", 5)
        .has("/rated", false);
    create("'system': 'arena'").has("/minutes", 30).has("/organiser", organiser.name());
    IntStream.range(0, 8)
        .forEach(any -> create("'system': 'arena', 'private': true").has("/private", true));

    organiser
        .http()
        .post("/tournaments", "{'name': 'a', 'system': 'arena'}")
        .isProblem(429, "too_many_tournaments");
    assertThat(Http.anonymous().get("/tournaments?status=created&status=running").items("/system"))
        .containsExactly("arena", "swiss");
    assertThat(
            Http.anonymous()
                .get(
                    "/tournaments?cursor="
                        + Http.anonymous().get("/tournaments?limit=1").text("/next"))
                .items("/system"))
        .containsExactly("arena");
    assertThat(organiser.http().get("/tournaments/mine").items("/id")).hasSize(10);
    change(organiser, Player.Status.BANNED, 50);
    get("").has("/status", "cancelled");
  }

  @Test
  void joiningAndWithdrawingAreSafeToRepeatAndGuestsPlayUnrated() {
    User guest = otherServices.guest();
    create("'system': 'arena', 'rated': true");
    guest.http().post(path + "/join").isProblem(422, "not_ratable");
    create("'system': 'arena'");

    assertThat(Race.of(4, any -> guest.http().post(path + "/join").text("/players")))
        .containsOnly("1");
    assertThat(Race.of(4, any -> guest.http().post(path + "/withdraw").text("/players")))
        .containsOnly("0");
    assertThat(toldTo(guest)).containsExactly("created active open", "created null");
  }

  @Test
  void onlyTheOrganiserOrAnAdminStartsRemovesAndCancels() {
    create("'system': 'arena'");
    User player = join(1).get(0);
    player.http().post(path + "/start").isProblem(403, "forbidden");
    player.http().post(path + "/cancel").isProblem(403, "forbidden");
    player.http().delete(path + "/players/" + player.name()).isProblem(403, "forbidden");

    organiser.http().delete(path + "/players/" + player.name()).is(204);
    assertThat(get("/standings").items("/username")).isEmpty();
    player.http().post(path + "/join").isProblem(403, "forbidden", "removed");
    Http admin = otherServices.admin().http();
    admin.post(path + "/cancel").has("/status", "cancelled").has("/reason", "called_off");
    admin.get("/admin/queue/audit").has("/items/0/action", "cancel_tournament");
    organiser.http().post(path + "/cancel").is(200);
    organiser.http().post(path + "/start").isProblem(409, "wrong_state");
  }

  @Test
  void anErasedOrganiserLeavesTheMessagesAndAnAbandonedGuestKeepsTheirName() {
    create("'system': 'arena'");
    User guest = known(otherServices.guest());
    guest.http().post(path + "/join").is(200);
    sql.run("delete from events.deliveries");
    change(organiser, Player.Status.ERASED, 50);
    events.deliver(new Event.GuestAbandoned(guest.id()));

    assertThat(events.sentTo("game", Event.PlayersNotified.class, any -> true))
        .singleElement()
        .asString()
        .contains("Cup")
        .doesNotContain(organiser.name());
    get("").has("/status", "created").has("/organiser", "null");
    get("/standings").has("/items/0/username", guest.name());
  }

  @Test
  void theCsvKeepsEveryNameAsText() {
    create("'system': 'arena'");
    for (String name : List.of("سارا", "Иван", "-SUM", "007")) {
      User player = join(1).get(0);
      events.deliver(
          new Event.PlayerChanged(
              new Player(
                  player.id(), name, Player.Status.ACTIVE, false, false, 0, 50, false, false)));
      clock.advance(Duration.ofSeconds(1));
    }

    assertThat(get("/standings.csv").response().asString())
        .isEqualTo(
            "\uFEFFrank,username,score,tieBreak,games,wins,rating\r\n"
                + "1,سارا,0,0,0,0,1500\r\n"
                + "2,Иван,0,0,0,0,1500\r\n"
                + "3,'-SUM,0,0,0,0,1500\r\n"
                + "4,'007,0,0,0,0,1500\r\n");
    assertThat(get("/standings.csv?delimiter=semicolon").response().asString())
        .contains("2;Иван;0");
  }

  @Test
  void eachOccurrenceIsMadeOnceAndThoseInAnOutageAreSkipped() {
    playable(false);
    String body = "{'every': 'hour', 'tournament': {'name': 'Hourly', 'system': 'arena'}}";
    Answer schedule =
        otherServices.admin().http().post("/admin/tournaments/schedules", body).is(201);
    otherServices
        .admin()
        .http()
        .post("/admin/tournaments/schedules", body)
        .has("/id", schedule.text("/id"));
    Instant first = Instant.parse(schedule.text("/nextStartsAt"));
    clock.advance(Duration.between(clock.now(), first.plus(Duration.ofMinutes(150))));
    Race.of(
        4,
        any -> {
          schedules.makeDue();
          return true;
        });

    assertThat(Http.anonymous().get("/tournaments?status=created").items("/startsAt"))
        .map(Instant::parse)
        .containsExactly(first, first.plus(Duration.ofHours(3)));
    otherServices
        .admin()
        .http()
        .delete("/admin/tournaments/schedules/" + schedule.text("/id"))
        .is(204);
    assertThat(Http.anonymous().get("/tournaments").items("/status")).containsOnly("cancelled");
  }

  @Test
  void aWeeklyScheduleKeepsItsLocalTimeWhenTheClocksChange() {
    ScheduleEntity schedule = new ScheduleEntity();
    schedule.every = ScheduleEntity.Period.WEEK;
    schedule.timeZone = "Europe/Berlin";
    schedule.firstStartsAt = Instant.parse("2027-03-19T18:00:00Z");

    assertThat(schedule.startAfter(Instant.parse("2027-03-26T18:00:00Z")))
        .isEqualTo("2027-04-02T17:00:00Z");
  }

  @Test
  void botsJoinOnlyWhereTheyAreAdmitted() {
    User bot = known(otherServices.bot());
    create("'system': 'arena'");
    bot.http().post(path + "/join").isProblem(403, "forbidden", "bots");
    create("'system': 'arena', 'bots': true");
    bot.http().post(path + "/join").is(200);
    get("/standings").has("/items/0/bot", true);
    assertThat(get("/standings.csv").response().asString())
        .contains(",rating,bot\r\n")
        .endsWith(",true\r\n");
  }

  @Test
  void anErasedPlayerLeavesATournamentThatHasNotStarted() {
    create("'system': 'swiss'");
    List<User> players = join(2);
    change(players.get(0), Player.Status.ERASED, 50);
    get("").has("/players", 1);
    assertThat(get("/standings").items("/username")).containsExactly(players.get(1).name());
  }

  private Answer weekly(String zone, LocalDateTime start) {
    return otherServices
        .admin()
        .http()
        .post(
            "/admin/tournaments/schedules",
            "{'every': 'week', 'timeZone': '%s', 'tournament': {'name': 'Club', 'system': 'swiss', 'startsAt': '%s'}}"
                .formatted(zone, start))
        .is(201);
  }

  private Answer upcoming() {
    Answer list = Http.anonymous().get("/tournaments?status=created");
    assertThat(list.items("/id")).hasSize(1);
    path = "/tournaments/" + list.text("/items/0/id");
    return get("");
  }

  @Test
  void aScheduleThatIsSentAgainIsCorrectedAndKeepsItsPlayers() {
    LocalDateTime evening =
        LocalDate.ofInstant(clock.now(), ZoneOffset.UTC).plusDays(3).atTime(20, 0);
    String id = weekly("UTC", evening).text("/id");
    upcoming().has("/startsAt", evening.toInstant(ZoneOffset.UTC));
    join(1);
    Instant inTehran = evening.minusMinutes(210).toInstant(ZoneOffset.UTC);
    weekly("Asia/Tehran", evening)
        .has("/id", id)
        .has("/timeZone", "Asia/Tehran")
        .has("/nextStartsAt", inTehran);
    upcoming().has("/startsAt", inTehran).has("/players", 1);
    weekly("Asia/Tehran", evening.plusHours(1)).has("/id", id);
    upcoming().has("/startsAt", inTehran.plusSeconds(3600)).has("/players", 1);
  }

  @Test
  void cancellingAnOccurrenceOpensTheNext() {
    LocalDateTime evening =
        LocalDate.ofInstant(clock.now(), ZoneOffset.UTC).plusDays(3).atTime(20, 0);
    weekly("UTC", evening);
    upcoming();
    otherServices.admin().http().post(path + "/cancel").is(200);
    weekly("UTC", evening);
    schedules.makeDue();
    upcoming().has("/startsAt", evening.plusWeeks(1).toInstant(ZoneOffset.UTC));
  }
}
