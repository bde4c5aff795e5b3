package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.tournament.schedule.ScheduleService;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class RoundRobinTest extends TournamentServiceTest {
  private static final String DAILY = "'system': 'roundRobin', 'clock': {'daysPerMove': 3}";

  @Inject ScheduleService schedules;

  private List<GameProposed> started() {
    List<GameProposed> games = newGames();
    games.forEach(game -> events.deliver(starts.of(game.gameId())));
    return games;
  }

  private static List<GameProposed> of(User player, List<GameProposed> games) {
    return games.stream().filter(game -> seats(game).contains(player.id())).toList();
  }

  private List<String> scores() {
    director.round();
    return get("/standings").items("/score");
  }

  @Test
  void aLeagueOfFiveStartsAllItsGamesAndNeedsNoStepWhileTheyLast() {
    List<User> players = start(DAILY + ", 'rated': true", 5);
    List<GameProposed> games = started();
    assertThat(games)
        .hasSize(10)
        .allMatch(game -> game.clock().equals(ClockSpec.daily(3)) && game.rated());
    get("").has("/system", "roundRobin").has("/rounds", 5).has("/joinable", false);
    known(otherServices.player())
        .http()
        .post(path + "/join")
        .isProblem(409, "tournament_closed", "started");

    for (GameProposed game : games) {
      assertThat(director.round()).isEqualTo(Loop.Due.LATER);
      clock.advance(Duration.ofDays(4));
      finish(List.of(game), players);
      director.round();
    }

    get("").has("/status", "finished").has("/reason", "null");
    assertThat(scores()).containsExactly("4", "3", "2", "1", "0");
    Answer table = get("/cross-table").has("/rows/1/standing/username", players.get(1).name());
    assertThat(
            table
                .json()
                .at("/rows/1/games")
                .valueStream()
                .map(cell -> cell.get("opponentRank") + ":" + cell.get("points")))
        .containsExactlyInAnyOrder("1:0", "3:1", "4:1", "5:1");
  }

  @Test
  void nobodyHasMoreThanTenDailyGamesAtOnce() {
    List<User> players = start(DAILY, 13);
    List<GameProposed> first = newGames();
    assertThat(players.stream().map(player -> of(player, first).size()))
        .contains(10)
        .allMatch(count -> count <= 10);

    finish(first, players);
    List<GameProposed> rest = newGames();
    assertThat(first.size() + rest.size()).isEqualTo(78);
    finish(rest, players);
    get("").has("/status", "finished");
  }

  @Test
  void aLiveOneGoesRoundByRoundAndPausesNobody() {
    List<User> players = start("'system': 'round robin', 'roundBreakSeconds': 10", 3);
    GameProposed first = nextGame();
    assertThat(get("/pairings").items("/status"))
        .containsExactly("scheduled", "scheduled", "starting");
    events.deliver(ending(first, seats(first).get(0), "no_show"));
    assertThat(newGames()).isEmpty();
    assertThat(get("/standings").items("/status")).containsOnly("active");

    for (int round = 2; round <= 3; round++) {
      pass(10);
      get("").has("/round", round);
      finish(List.of(nextGame()), players);
      director.round();
    }
    get("").has("/status", "finished");
  }

  @Test
  void twoMissedFirstMovesCountAsLeavingAndAnEarlyLeaversResultsCountForNobody() {
    List<User> players = start(DAILY, 5);
    List<GameProposed> games = started();
    User leaver = players.get(4);
    List<GameProposed> own = of(leaver, games);
    win(own.get(0), leaver.id());
    for (GameProposed missed : own.subList(1, 3)) {
      leaver.http().get(path).has("/entry", "active");
      events.deliver(
          ending(missed, seats(missed).get(1 - seats(missed).indexOf(leaver.id())), "no_show"));
      director.round();
    }

    leaver.http().get(path).has("/entry", "withdrawn");
    leaver.http().post(path + "/join").isProblem(409, "tournament_closed", "cannot come back");
    assertThat(scores()).containsOnly("0");
    assertThat(get("/pairings?player=" + leaver.name()).items("/status"))
        .hasSize(4)
        .containsOnly("uncounted");
    finish(games.stream().filter(game -> !own.contains(game)).toList(), players);
    get("").has("/status", "finished");
    assertThat(scores()).containsExactly("3", "2", "1", "0", "0");
  }

  @Test
  void aLeaverWhoHasPlayedHalfKeepsThoseResultsAndForfeitsTheRest() {
    List<User> players = start(DAILY, 5);
    User leaver = players.get(0);
    List<GameProposed> own = of(leaver, started());
    finish(own.subList(0, 2), players);

    leaver.http().post(path + "/withdraw").has("/entry", "withdrawn");
    director.round();
    finish(own.subList(2, 4), players);

    assertThat(scores()).containsExactly("2", "1", "1", "0", "0");
    assertThat(get("/pairings?player=" + leaver.name()).items("/status"))
        .containsExactlyInAnyOrder("played", "played", "forfeit", "forfeit");
  }

  @ParameterizedTest
  @EnumSource(names = {"BANNED", "ERASED"})
  void aLeagueFinishesWithoutARemovedPlayer(Player.Status status) {
    List<User> players = start(DAILY, 4);
    List<GameProposed> games = newGames();
    List<GameProposed> own = of(players.get(3), games);

    change(players.get(3), status, 2);
    director.round();
    own.forEach(game -> events.deliver(starts.of(game.gameId())));
    finish(games.stream().filter(game -> !own.contains(game)).toList(), players);

    assertThat(scores()).startsWith("2", "1", "0");
    get("").has("/status", "finished");
  }

  @Test
  void aPlayerWithTooManyDailyGamesIsWarnedAndTriedAgainHoursLater() {
    start(DAILY, 3);
    GameProposed refused = newGames().get(0);
    UUID busy = seats(refused).get(0);
    events.deliver(new Event.MatchRefused(refused.gameId(), List.of(busy)));

    assertThat(newGames()).isEmpty();
    assertThat(director.round()).isEqualTo(Loop.Due.LATER);
    assertThat(
            events.sentTo(
                "game", Event.PlayersNotified.class, it -> it.key().startsWith("opponentWaiting")))
        .singleElement()
        .returns(List.of(busy), Event.PlayersNotified::players);
    clock.advance(Duration.ofHours(2));
    assertThat(seats(nextGame())).isEqualTo(seats(refused));
  }

  @Test
  void itNeedsThreePlayersAndTakesThirty() {
    create(DAILY);
    join(2);
    organiser.http().post(path + "/start").isProblem(409, "wrong_state", "3 players");
    clock.advance(Duration.ofMinutes(10));
    get("").has("/status", "cancelled").has("/reason", "too_few_players");

    create(DAILY);
    join(30);
    organiser.http().post(path + "/join").isProblem(409, "tournament_closed", "30 players");
    organiser.http().post(path + "/start").is(200);
    organiser.http().post(path + "/cancel").is(200);
    assertThat(sql.exists("select from tournament_pairings where status = 'SCHEDULED'")).isFalse();
  }

  @Test
  void aMonthlyScheduleIsALeague() {
    Http admin = otherServices.admin().http();
    Instant first = clock.now().plus(Duration.ofDays(1)).truncatedTo(ChronoUnit.DAYS);
    admin
        .post(
            "/admin/tournaments/schedules",
            "{'every': 'month', 'tournament': {'name': 'League', 'startsAt': '%s', %s}}"
                .formatted(first, DAILY))
        .is(201)
        .has("/system", "roundRobin");
    for (int month = 0; month < 3; month++) {
      Instant start = first.atZone(ZoneOffset.UTC).plusMonths(month).toInstant();
      path =
          "/tournaments/"
              + admin
                  .get("/tournaments?status=created")
                  .has("/items/0/startsAt", start)
                  .text("/items/0/id");
      List<User> players = join(3);
      clock.advance(Duration.between(clock.now(), start));
      finish(newGames(), players);
      get("").has("/status", "finished");
      schedules.makeDue();
    }
  }
}
