package org.quoridor.game.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.hub.StreamLimits;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

@QuarkusTest
class PresenceTest extends GameServiceTest {
  @Inject StreamLimits streams;

  private static StreamClient connected(Http caller, SeatedGame game) {
    StreamClient live = StreamClient.socket(caller, game.path());
    live.next("snapshot");
    return live;
  }

  @Test
  void closingOneOfTwoTabsChangesNothing() {
    SeatedGame game = ratedGame().play("e2 e8");
    try (StreamClient opponent = connected(game.seat(1), game)) {
      StreamClient first = connected(game.seat(0), game);
      StreamClient second = connected(game.seat(0), game);
      assertThat(opponent.next("presence").get("connected").asBoolean()).isTrue();
      int open = streams.open();

      first.close();
      eventually().until(() -> streams.open() < open);
      connected(Http.anonymous(), game).close();
      game.get().has("/seats/0/connected", true);

      second.close();
      assertThat(opponent.next("presence"))
          .isEqualTo(
              Answer.json(
                  "{'type':'presence','gameId':'%s','seat':0,'connected':false,'claimableInMs':45000}"
                      .formatted(game.id())));
    }
  }

  @Test
  void anOpponentMayClaimOnlyAfterTheSilenceAndAReconnectStopsIt() {
    SeatedGame game = ratedGame().play("e2 e8");
    connected(game.seat(0), game).close();
    eventually().untilAsserted(() -> game.get().has("/seats/0/claimableInMs", 45_000));
    pass(Duration.ofSeconds(44));
    game.act(1, "claim").isProblem(409, "not_claimable");

    try (StreamClient back = connected(game.seat(0), game)) {
      pass(Duration.ofSeconds(2));
      game.act(1, "claim").isProblem(409, "not_claimable");
    }
    eventually().untilAsserted(() -> game.get().has("/seats/0/claimableInMs", 45_000));
    pass(Duration.ofSeconds(45));

    game.act(1, "claim").is(200).has("/reason", "abandonment").has("/winner", 1);
    assertThat(endings(game).get(0).deserters()).containsExactly(game.seats().get(0).id());
  }

  @Test
  void aPlayerWhoOnlyEverUsedRestIsJudgedByTheClockAlone() {
    SeatedGame game = ratedGame().play("e2 e8");
    pass(Duration.ofSeconds(170));

    game.act(1, "claim").isProblem(409, "not_claimable");
  }

  @Test
  void aConnectionThatAnswersNoPingIsFoundDead() throws IOException {
    SeatedGame game = ratedGame().play("e2 e8");
    try (RawSocket silent = new RawSocket(game.seat(0), game.path())) {
      silent.awaitPing();
      pass(Duration.ofSeconds(10));
      silent.awaitPing();
      game.get().has("/seats/0/connected", true);

      pass(Duration.ofSeconds(10));

      eventually().untilAsserted(() -> game.get().has("/seats/0/connected", false));
    }
  }

  @Test
  void anAbortCountsOnlyAgainstAnOpponentWhoConnected() {
    SeatedGame absent = ratedGame();
    absent.act(0, "abort").is(200);
    assertThat(endings(absent).get(0).deserters()).isEmpty();

    SeatedGame visited = ratedGame();
    connected(visited.seat(1), visited).close();
    visited.act(0, "abort").is(200);
    assertThat(endings(visited).get(0).deserters()).containsExactly(visited.seats().get(0).id());

    SeatedGame online = ratedGame();
    try (StreamClient stream = StreamClient.socket(online.seat(1), "/stream")) {
      stream.skipTo("ready");
      online.act(0, "abort").is(200);
    }
    assertThat(endings(online).get(0).deserters()).containsExactly(online.seats().get(0).id());
  }

  @Test
  void aClaimAgainstASeatThatHasNotMovedAbortsTheGame() {
    SeatedGame game = table(2, "").play("e2");
    connected(game.seat(1), game).close();
    eventually().untilAsserted(() -> game.get().has("/seats/1/claimableInMs", 45_000));
    pass(Duration.ofSeconds(45));

    game.act(0, "claim").has("/status", "aborted").has("/reason", "no_show").has("/endedBy", 1);
  }
}
