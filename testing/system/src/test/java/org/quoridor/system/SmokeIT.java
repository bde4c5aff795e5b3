package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Answer;
import org.quoridor.testing.StreamClient;

/** The one system test that runs without a profile. */
class SmokeIT {
  private final Server server = Shared.server();

  @Test
  void twoPlayersGoFromTheQueueToTheLeaderboard() {
    Match match = server.ratedGame();
    match.get().has("/rated", true).has("/clock/initialSeconds", 180);
    try (StreamClient watcher = StreamClient.events(server.anonymous(), match.path())) {
      watcher.next("snapshot");
      Answer end = match.playToTheEnd(new Random(1)).has("/reason", "goal");

      for (JsonNode move : end.json().get("moves")) {
        assertThat(watcher.next("move").get("move")).isEqualTo(move);
      }
      watcher.next("end");
      int seat = Integer.parseInt(end.text("/winner"));
      Person winner = match.seats().get(seat);
      server.awaitRated(winner, 1).has("/rating/value", 1662).has("/rating/wins", 1);
      server.awaitRated(match.seats().get(1 - seat), 1).has("/rating/value", 1338);
      server
          .anonymous()
          .get("/leaderboard?limit=1&around=" + winner.name())
          .has("/items/0/username", winner.name())
          .has("/items/0/rating", 1662)
          .has("/items/0/provisional", true);
      server
          .anonymous()
          .get("/players/" + winner.name() + "/rating-history")
          .has("/items/0/gameId", match.id());
    }
  }
}
