package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class SwissTest extends TournamentServiceTest {
  private static final String SWISS = "'system': 'swiss', 'roundBreakSeconds': 0, 'rounds': ";

  private void playRound(List<User> strongestFirst) {
    newGames()
        .forEach(
            game ->
                win(
                    game,
                    strongestFirst.stream()
                        .map(User::id)
                        .filter(seats(game)::contains)
                        .findFirst()
                        .orElseThrow()));
  }

  @Test
  void fivePlayersPlayThreeRoundsToAPodium() {
    List<User> players = start(SWISS + 3, 5);
    for (int round = 1; round <= 3; round++) {
      playRound(players);
      assertThat(get("/pairings?round=" + round).items("/status"))
          .containsExactly("played", "played", "bye");
    }

    get("").has("/status", "finished").has("/round", 3).has("/reason", "null");
    Answer standings = get("/standings").has("/items/0/score", 3);
    // With byes a second player can be unbeaten too, and ahead on tie-breaks.
    int place = standings.items("/username").indexOf(players.get(0).name());
    standings.has("/items/" + place + "/score", 3);
    assertThat(standings.items("/score").stream().mapToInt(Integer::parseInt).sum()).isEqualTo(9);
    assertThat(get("/standings?cursor=" + get("/standings?limit=3").text("/next")).items("/rank"))
        .containsExactly("4", "5");
    Http.anonymous()
        .get("/tournaments/placings/" + players.get(0).name())
        .has("/items/0/rank", place + 1)
        .has("/items/0/tournament/name", "Cup");
    assertThat(toldTo(players.get(0)))
        .containsExactly("created active open", "running active open", "finished active");
    assertThat(toldTo(organiser)).containsExactly("created null", "running null", "finished null");
  }

  @Test
  void itEndsEarlyAndSaysWhy() {
    playRound(start(SWISS + 3, 2));
    get("").has("/status", "finished").has("/round", 1).has("/reason", "no_pairing");

    create("'system': 'swiss', 'startsInSeconds': 2");
    join(1);
    organiser.http().post(path + "/start").isProblem(409, "wrong_state", "2 players");
    pass(2);
    get("").has("/status", "cancelled").has("/reason", "too_few_players");
  }

  @Test
  void newPlayersJoinUntilHalfTheRoundsArePlayedAndAnOutageDelaysARound() {
    List<User> players = new ArrayList<>(start("'system': 'swiss', 'rounds': 4", 6));
    playRound(players);
    director.round();
    players.addAll(join(2));
    playable(false);
    pass(40);
    assertThat(newGames()).isEmpty();
    playable(true);
    get("").has("/round", 2).has("/joinable", true);
    assertThat(get("/pairings?round=2").items("/status")).hasSize(4);
    playRound(players);

    get("").has("/joinable", false);
    otherServices.player().http().post(path + "/join").isProblem(409, "tournament_closed", "Half");
    players.get(0).http().post(path + "/withdraw").has("/entry", "withdrawn");
    players.get(0).http().post(path + "/join").has("/entry", "active");
  }

  @Test
  void aRoundWaitsForAPlayerInAnotherGameAndThenGoesOnWithoutThem() {
    List<User> players = start(SWISS + 1, 2);
    Event.GameProposed game = nextGame();
    for (int lapse = 0; lapse < 2; lapse++) {
      events.deliver(new Event.MatchRefused(game.gameId(), List.of()));
      pass(4);
      game = nextGame();
    }
    for (int refusal = 1; refusal <= 40; refusal++) {
      events.deliver(new Event.MatchRefused(game.gameId(), List.of(players.get(0).id())));
      pass(4);
      game = refusal < 40 ? nextGame() : null;
    }

    get("/pairings").has("/items/0/status", "forfeit").has("/items/0/gameId", "null");
    get("/standings")
        .has("/items/0/username", players.get(1).name())
        .has("/items/0/score", 1)
        .has("/items/1/status", "paused");
  }

  @Test
  void aVoidABanAndAnErasureChangeAFinishedTournament() {
    List<User> players = start(SWISS + 1, 4);
    List<Event.GameProposed> games = newGames();
    games.forEach(game -> win(game, seats(game).get(0)));
    assertThat(get("/standings").items("/score")).containsExactly("1", "1", "0", "0");
    events.deliver(new Event.GameVoided(games.get(0).gameId(), 0));
    assertThat(get("/standings").items("/score")).containsExactly("1", "0", "0", "0");
    assertThat(get("/pairings").items("/status")).containsExactlyInAnyOrder("played", "uncounted");

    events.deliver(new Event.GameRestored(games.get(0).gameId(), 1, null));
    events.deliver(new Event.GameVoided(games.get(0).gameId(), 0));
    assertThat(get("/standings").items("/score")).containsExactly("1", "1", "0", "0");
    events.deliver(new Event.GameVoided(games.get(0).gameId(), 1));

    User winner =
        players.stream()
            .filter(it -> it.id().equals(seats(games.get(1)).get(0)))
            .findFirst()
            .orElseThrow();
    change(winner, Player.Status.BANNED, 50);
    assertThat(get("/standings").items("/username")).hasSize(3).doesNotContain(winner.name());
    Http.anonymous()
        .get("/tournaments/placings/" + seats(games.get(1)).get(1))
        .has("/items/0/rank", 1);
    change(winner, Player.Status.ACTIVE, 51);
    get("/standings").has("/items/0/username", winner.name());
    change(winner, Player.Status.ERASED, 52);
    for (String rest : List.of("/standings", "/pairings")) {
      assertThat(get(rest).json().toString())
          .contains("[erased]")
          .doesNotContain(winner.name(), winner.id().toString());
    }
  }

  @Test
  void sixPlayersPlayFiveRounds() {
    List<User> players = start(SWISS + 5, 6);
    for (int round = 1; round <= 5; round++) {
      playRound(players);
    }
    get("").has("/status", "finished").has("/round", 5).has("/reason", "null");
    assertThat(get("/standings").items("/score")).containsExactly("5", "4", "3", "2", "1", "0");
  }

  @Test
  void aTieBreakCanBeAHalf() {
    List<User> players = start(SWISS + 3, 3);
    for (int round = 1; round <= 3; round++) {
      playRound(players);
    }
    get("/standings").has("/items/0/tieBreak", "4.5").has("/items/2/tieBreak", "6");
    assertThat(get("/standings.csv").response().asString()).contains(",3,4.5,");
    assertThat(get("/standings.csv?delimiter=semicolon").response().asString()).contains(";3;4,5;");
  }
}
