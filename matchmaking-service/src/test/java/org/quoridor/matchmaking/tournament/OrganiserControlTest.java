package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.Player;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.testing.Answer;
import org.quoridor.testing.User;

@QuarkusTest
class OrganiserControlTest extends TournamentServiceTest {
  private Answer nextRound() {
    return organiser.http().post(path + "/next-round");
  }

  private void finishRound(int games) {
    assertThat(newGames()).hasSize(games).allSatisfy(game -> win(game, seats(game).get(0)));
    director.round();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'system': 'swiss', 'rounds': 3",
        "'system': 'swiss', 'rounds': 3, 'clock': {'daysPerMove': 2}",
        "'system': 'roundRobin'",
        "'system': 'roundRobin', 'clock': {'daysPerMove': 2}"
      })
  void aClubPlaysOneRoundAWeek(String terms) {
    List<User> players = start(terms + ", 'manualRounds': true", 4);
    nextRound().isProblem(409, "wrong_state", "Round 1 is still");
    for (int round = 2; round <= 3; round++) {
      finishRound(2);
      clock.advance(Duration.ofDays(7));
      assertThat(director.round()).isEqualTo(Loop.Due.LATER);
      get("").has("/awaitsOrganiser", true).has("/countdownMs", "null").has("/round", round - 1);
      players.get(0).http().post(path + "/next-round").isProblem(403, "forbidden");
      nextRound().is(200).has("/round", round).has("/awaitsOrganiser", false);
    }
    finishRound(2);
    get("").has("/status", "finished");
  }

  @Test
  void aRoundThatIsStartedDuringAnOutageWaitsForItsEndAndOneThatIsNeverStartedEndsTheTournament() {
    start("'system': 'swiss', 'rounds': 3, 'manualRounds': true", 4);
    finishRound(2);
    playable(false);
    nextRound().is(200).has("/round", 1);
    nextRound().is(200);
    playable(true);
    finishRound(2);

    clock.advance(Duration.ofDays(60));
    get("").has("/status", "finished").has("/reason", "not_continued");
  }

  @Test
  void theOrganiserEditsTheNameTheDescriptionAndTheStart() {
    create(
            "'system': 'swiss', 'firstMoveSeconds': 300, 'description': ' Room 4\\r"
                + "\\n"
                + "\\r"
                + "\\n"
                + "\\r"
                + "\\n"
                + "<b>Bring</b>  a pen\\u200f '")
        .has("/description", "Room 4\n\n<b>Bring</b> a pen")
        .has("/firstMoveSeconds", 300);
    List<User> players = join(2);
    Instant later = clock.now().plus(Duration.ofDays(2));
    players.get(0).http().patch(path, "{'name': 'Mine'}").isProblem(403, "forbidden");
    organiser.http().patch(path, "{'name': ' '}").isProblem(400, "bad_request", "name");
    organiser
        .http()
        .patch(path, "{'description': '" + "x".repeat(1001) + "'}")
        .isProblem(400, "bad_request", "1000");

    organiser
        .http()
        .patch(path, "{'name': 'Кубок', 'startsAt': '" + later + "'}")
        .has("/name", "Кубок")
        .has("/startsAt", later)
        .has("/description", "Room 4\n\n<b>Bring</b> a pen");

    assertThat(toldTo(players.get(0))).hasSize(2);
    clock.advance(Duration.ofDays(1));
    assertThat(newGames()).isEmpty();
    clock.advance(Duration.ofDays(1));
    assertThat(nextGame().firstMoveSeconds()).isEqualTo(300);
    organiser
        .http()
        .patch(path, "{'startsInSeconds': 5}")
        .isProblem(400, "bad_request", "Unknown field");
    organiser
        .http()
        .patch(path, "{'startsAt': '" + later.plusSeconds(60) + "'}")
        .isProblem(409, "wrong_state", "started");
    organiser.http().patch(path, "{'description': 'By Ada'}").is(200);
    change(organiser, Player.Status.ERASED, 2);
    get("").has("/description", "");
  }

  @Test
  void aFinishedPrivateTournamentStaysInItsOrganisersList() {
    for (boolean unlisted : List.of(false, true)) {
      start("'system': 'swiss', 'rounds': 1, 'private': " + unlisted, 2);
      finishRound(1);
    }
    String finished = get("").has("/status", "finished").text("/id");
    String upcoming = create("'system': 'arena'").text("/id");

    assertThat(organiser.http().get("/tournaments/mine").items("/id"))
        .containsExactly(upcoming, finished);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'system': 'arena', 'clock': {'daysPerMove': 1} | cannot be daily",
            "'system': 'arena', 'manualRounds': true | manualRounds",
            "'system': 'roundRobin', 'rounds': 3 | only a Swiss",
        "'system': 'swiss', 'clock': {'daysPerMove': 1}, 'firstMoveSeconds': 60 | live clock",
            "'system': 'swiss', 'firstMoveSeconds': 29 | 30", "'system': 'league' | roundRobin"
      })
  void fieldsThatDoNotFitAreRefusedWithTheCause(String fields, String cause) {
    organiser
        .http()
        .post("/tournaments", "{'name': 'Cup', " + fields + "}")
        .isProblem(400, "bad_request", cause);
  }
}
