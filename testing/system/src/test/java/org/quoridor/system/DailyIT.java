package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

/** People who are never online together: nobody here opens a stream, or waits for another. */
class DailyIT {
  private static final String CLOCK = "'clock': {'daysPerMove': 3}";

  private final Server server = Shared.serverToBreak();

  private static List<String> awaitGames(Person player, int count) {
    return eventually()
        .until(
            () -> player.http().get("/games/current").items("/id"), games -> games.size() == count);
  }

  @Test
  void twoMeetInTheQueueAndPlayARatedGameAcrossARestart() {
    Person ada = server.register();
    Person omid = server.register();
    ada.http().post("/queue/tickets", "{" + CLOCK + "}").is(201).has("/rated", true);
    server.restart("matchmaking");
    eventually().untilAsserted(() -> omid.http().post("/queue/tickets", "{" + CLOCK + "}").is(201));

    Match match = Match.of(awaitGames(ada, 1).get(0), List.of(ada, omid));
    match.play("e2", "e8");
    Person winner =
        match.seats().get(Integer.parseInt(match.playToTheEnd(new Random(1)).text("/winner")));

    eventually()
        .untilAsserted(
            () ->
                server
                    .anonymous()
                    .get("/players/" + winner.name())
                    .has("/ratings/daily/value", 1662)
                    .has("/rating/value", 1500));
    server
        .anonymous()
        .get("/leaderboard?category=daily&limit=1&around=" + winner.name())
        .has("/items/0/rating", 1662);
  }

  @Test
  void fiveFinishALeague() {
    List<Person> players = Stream.generate(server::register).limit(5).toList();
    Http organiser = players.get(0).http();
    String path =
        "/tournaments/"
            + organiser
                .post(
                    "/tournaments",
                    "{'name': 'League', 'system': 'roundRobin', 'rated': true, " + CLOCK + "}")
                .is(201)
                .text("/id");
    players.forEach(player -> player.http().post(path + "/join").is(200));
    eventually().untilAsserted(() -> organiser.post(path + "/start").has("/status", "running"));
    players.forEach(player -> awaitGames(player, 4));

    for (Person loser : players) {
      for (String game : loser.http().get("/games/current").items("/id")) {
        Answer seats = loser.http().get("/games/" + game);
        Match.of(game, players.stream().filter(player -> player.seatIn(seats) >= 0).toList())
            .play("e2", "e8");
        loser.http().post("/games/" + game + "/resign").is(200);
      }
    }

    eventually().untilAsserted(() -> organiser.get(path).has("/status", "finished"));
    assertThat(
            organiser
                .get(path + "/standings")
                .has("/items/0/username", players.get(4).name())
                .items("/score"))
        .containsExactly("4", "3", "2", "1", "0");
    eventually()
        .untilAsserted(
            () -> organiser.get("/players/" + players.get(4).name()).has("/ratings/daily/wins", 4));
  }
}
