package org.quoridor.game.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.replicas.ReplicaChannel;
import org.quoridor.testing.StreamClient;

/** Another replica is stood in for by its notifications, and by changes to the tables. */
@QuarkusTest
class OtherReplicaTest extends GameServiceTest {
  @Inject ReplicaChannel replicas;

  private final UUID other = UUID.randomUUID();

  private void hear(int number, String... items) {
    sql.exists(
        "select pg_notify('quoridor_replicas_game', ?)",
        (other + " " + number + " " + String.join(" ", items)).strip());
  }

  @AfterEach
  void waitUntilItIsGivenUp() {
    eventually().until(replicas::alone);
  }

  @Test
  void itsPlayersArePresentUntilItStopsAndWhatItDidNotReportIsRead() {
    SeatedGame game = ratedGame().play("e2 e8");
    String first = "presence:ARRIVED:" + game.id() + ":" + game.seats().get(0).id();
    try (StreamClient board = StreamClient.socket(game.seat(1), game.path())) {
      board.next("snapshot");

      hear(1, first);
      assertThat(board.next("presence").get("connected").asBoolean()).isTrue();
      hear(5, "presence:BEGIN_ALL:", "presence:END_ALL:");
      assertThat(board.next("presence").get("connected").asBoolean()).isFalse();
      hear(6, first);
      assertThat(board.next("presence").get("connected").asBoolean()).isTrue();

      sql.run(
          "update games set version = version + 1, title = 'unreported' where id = ?", game.id());
      assertThat(board.next("snapshot").at("/game/title").asText()).isEqualTo("unreported");
      eventually().until(replicas::anySilent);
      game.act(1, "claim").isProblem(503, "unavailable");
      assertThat(board.next("presence").get("claimableInMs").asInt()).isEqualTo(45_000);
    }
  }

  @Test
  void afterARestartAPlayerWhoWasAtTheBoardCountsAsHavingLeftAtTheStart() {
    SeatedGame game = ratedGame();
    try (StreamClient board = StreamClient.socket(game.seat(0), game.path())) {
      board.move("e2", 0).skipTo("move");
    }
    game.move(1, "e8").is(200);
    assertThat(sql.list("select contacts::text from games where id = ?", String.class, game.id()))
        .containsExactly("{2,0}");

    // This replica has never seen the second player connected.
    game.move(0, "e3").is(200).has("/seats/1/claimableInMs", "null");
    sql.run("update games set contacts = '{2,2}', version = version + 1 where id = ?", game.id());
    game.get().has("/seats/1/claimableInMs", 45_000);
    pass(Duration.ofSeconds(45));
    game.act(0, "claim").is(200).has("/reason", "abandonment");
  }
}
