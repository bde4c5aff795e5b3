package org.quoridor.game.live;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.jose4j.lang.JoseException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

@QuarkusTest
class RevokedKeyTest extends GameServiceTest {
  @AfterEach
  void bringRatingServiceBack() {
    otherServices.publishKeys();
  }

  @Test
  void theEventEndsAKeyEvenIfRatingServiceIsDownAndALateOneDoesNotBringItBack()
      throws JoseException {
    Event first = otherServices.rotateKeyAndGoDown();
    events.deliver(first);
    Http player = otherServices.player().http();
    player.get("/games/current").is(200);

    events.deliver(otherServices.rotateKeyAndGoDown());
    events.deliver(first);

    player.get("/games/current").isProblem(401, "token_revoked");
    otherServices.player().http().get("/games/current").is(200);
  }

  @Test
  void anAdminsTokenEndsBeforeTheEventArrives() throws JoseException {
    Http admin = otherServices.admin().http();
    admin.get("/admin/games").is(200);

    otherServices.rotateKeyAndGoDown();
    otherServices.publishKeys();

    admin.get("/admin/games").isProblem(401, "token_revoked");
  }

  @Test
  void aSocketThatSendsANewTokenPlaysOnAndOneThatDoesNotIsClosed() throws JoseException {
    SeatedGame game = ratedGame();
    try (StreamClient honest = StreamClient.socket(game.seat(0), game.path());
        StreamClient forged = StreamClient.socket(game.seat(1), game.path())) {
      honest.next("snapshot");
      forged.next("snapshot");

      events.deliver(otherServices.rotateKeyAndGoDown());

      assertThat(honest.skipTo("error").get("code").asText()).isEqualTo("token_revoked");
      forged.skipTo("error");
      String token = otherServices.loggedIn(game.seats().get(0).player()).token();
      honest.send("{'type': 'auth', 'token': '" + token + "'}").move("e2", 0);
      honest.skipTo("move");
      forged.move("e8", 1);
      assertThat(forged.skipTo("error").get("code").asText()).isEqualTo("token_revoked");

      pass(Duration.ofSeconds(5));

      assertThat(forged.skipTo("closed").get("code").asInt()).isEqualTo(1008);
      otherServices
          .loggedIn(game.seats().get(1).player())
          .http()
          .post(game.path() + "/moves", "{'move': 'e8'}")
          .is(200);
      assertThat(honest.skipTo("move").get("ply").asInt()).isEqualTo(2);
    }
  }
}
