package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class ArenaTest extends TournamentServiceTest {
  private static final String ARENA = "'system': 'arena', 'minutes': 1";

  @Test
  void aStreakScoresDoubleAndOnlyGamesThatEndInTimeCount() {
    List<User> players = start(ARENA, 4);
    players.subList(2, 4).forEach(player -> player.http().post(path + "/withdraw"));
    newGames().forEach(game -> events.deliver(new Event.MatchRefused(game.gameId(), List.of())));
    UUID winner = players.get(0).id();
    List<Integer> seats = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      Event.GameProposed game = nextGame();
      seats.add(seats(game).indexOf(winner));
      win(game, winner);
      pass(2);
    }
    assertThat(seats).containsExactly(seats.get(0), 1 - seats.get(0), seats.get(0));
    get("/standings")
        .has("/items/0/score", 8)
        .has("/items/0/onStreak", true)
        .has("/items/0/tieBreak", 2000);

    Event.GameProposed last = nextGame();
    pass(56);
    get("").has("/status", "finished");
    win(last, winner);
    get("/standings").has("/items/0/score", 8);
    get("/pairings").has("/items/0/status", "uncounted");
  }

  @Test
  void aResultThatIsDeliveredAfterTheEndStillCounts() {
    User winner = start(ARENA, 2).get(1);
    Event.GameEnded inTime = ending(nextGame(), winner.id(), "goal");
    pass(62);
    events.deliver(inTime);

    get("/standings").has("/items/0/username", winner.name()).has("/items/0/score", 2);
    Http.anonymous().get("/tournaments/placings/" + winner.name()).has("/items/0/rank", 1);
  }

  @Test
  void anOutageIsGivenBackAndPairsNobody() {
    start(ARENA, 1);
    Instant planned = Instant.parse(get("").text("/endsAt"));
    playable(false);
    pass(2);
    join(1);
    pass(88);
    assertThat(newGames()).isEmpty();
    playable(true);

    nextGame();
    assertThat(Instant.parse(get("").has("/status", "running").text("/endsAt")))
        .isEqualTo(planned.plusSeconds(90));
  }

  @Test
  void aNoShowForfeitsAndIsPausedUntilTheyComeBack() {
    List<User> players = start(ARENA, 2);
    events.deliver(ending(nextGame(), players.get(0).id(), "no_show"));
    pass(4);
    assertThat(newGames()).isEmpty();
    get("/standings").has("/items/0/score", 2).has("/items/1/status", "paused");
    assertThat(toldTo(players.get(1))).endsWith("running paused open");

    players.get(1).http().post(path + "/join").has("/entry", "active");
    nextGame();
  }

  @Test
  void aPlayerWhoseStreamHasClosedIsNotPairedUntilTheyAreSeen() {
    User away = start(ARENA, 1).get(0);
    events.deliver(new Event.PlayersPresent(List.of(away.id()), clock.now()));
    pass(14);
    join(1);
    assertThat(newGames()).isEmpty();

    away.http().get(path).has("/entry", "active");
    nextGame();
  }

  @Test
  void aPlayerInAnotherGameLosesNothingAndTheirOpponentMeetsSomeoneElse() {
    List<User> players = start(ARENA, 2);
    events.deliver(new Event.MatchRefused(nextGame().gameId(), List.of(players.get(0).id())));
    User third = join(1).get(0);

    assertThat(seats(nextGame())).containsExactlyInAnyOrder(players.get(1).id(), third.id());
    assertThat(get("/standings").items("/games")).containsOnly("0");
  }

  @Test
  void aGameWithdrawsItsPlayersTickets() {
    otherServices.answer("/internal/v1/eligibility", "{}");
    User player = start(ARENA, 2).get(0);
    String ticket = "/queue/tickets/" + player.http().post("/queue/tickets").is(201).text("/id");
    UUID game = nextGame().gameId();
    events.deliver(starts.of(game));

    player.http().get(ticket).has("/status", "cancelled");
    get("/pairings?playing=true&player=" + player.name()).has("/items/0/gameId", game);
  }

  private void clocksStoppedFor(int seconds) {
    playStatus("{\"playable\": true, \"stoppedMs\": %d}".formatted(seconds * 1000));
  }

  private Instant endsAt() {
    return Instant.parse(get("").text("/endsAt"));
  }

  @Test
  void slowStepsAndAFewMissingAnswersGiveNothingBack() {
    clocksStoppedFor(100);
    start("'system': 'arena', 'minutes': 5", 1);
    Instant planned = endsAt();
    clock.advance(Duration.ofSeconds(8));
    assertThat(endsAt()).isEqualTo(planned);

    playStatus("no answer");
    pass(8);
    clocksStoppedFor(100);
    assertThat(endsAt()).isEqualTo(planned);

    playStatus("no answer");
    pass(4);
    playable(false);
    pass(4);
    clocksStoppedFor(109);
    assertThat(endsAt()).isEqualTo(planned.plusSeconds(9));

    playStatus("no answer");
    pass(20);
    clocksStoppedFor(109);
    assertThat(endsAt()).isEqualTo(planned.plusSeconds(29));
  }

  @Test
  void timeWithoutADirectorIsGivenBackOnceIfClocksStoppedToo() {
    clocksStoppedFor(0);
    start(ARENA, 1);
    Instant planned = endsAt();
    synchronized (director) {
      clock.advance(Duration.ofSeconds(90));
      clocksStoppedFor(95);
    }
    director.round();
    assertThat(endsAt()).isEqualTo(planned.plusSeconds(95));
  }
}
