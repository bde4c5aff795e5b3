package org.quoridor.game.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.jwt.build.Jwt;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.jose4j.jwk.RsaJwkGenerator;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.testing.User;

@QuarkusTest
class SocketTest extends GameServiceTest {
  private static String auth(String token) {
    return "{'type': 'auth', 'token': '" + token + "'}";
  }

  private static String errorOf(StreamClient live) {
    return live.next("error").get("code").asText();
  }

  @Test
  void aPlayerAuthenticatesMovesAndMayRepeat() {
    SeatedGame game = ratedGame();
    try (StreamClient live = StreamClient.socket(Http.anonymous(), game.path())) {
      live.move("e2", 0)
          .send(auth(game.seats().get(0).token()))
          .move("e2", 0)
          .move("e2", 0)
          .move("e3", 1)
          .send("{");

      live.next("snapshot");
      assertThat(errorOf(live)).isEqualTo("unauthenticated");
      assertThat(live.next("authenticated").get("seats").toString()).isEqualTo("[0]");
      JsonNode played = live.next("move");
      assertThat(played.get("firstMoveInMs").asInt()).isEqualTo(30_000);
      assertThat(live.next("move")).isEqualTo(played);
      assertThat(errorOf(live)).isEqualTo("not_your_turn");
      assertThat(errorOf(live)).isEqualTo("bad_request");
    }
  }

  @Test
  void aSocketStopsActingWhenItsTokenExpiresUntilItIsRenewed() {
    SeatedGame game = table(2, "");
    User player = game.seats().get(0);
    try (StreamClient live =
        StreamClient.socket(
            Http.as(otherServices.token(player.player(), Duration.ofSeconds(5))), game.path())) {
      live.next("snapshot");
      pass(Duration.ofSeconds(6));

      assertThat(errorOf(live.move("e2", 0))).isEqualTo("token_expired");
      live.send(auth(player.token())).next("authenticated");
      live.move("e2", 0).next("move");
    }
  }

  @Test
  void badTokensFailOnRoutesAndOnSockets() throws Exception {
    SeatedGame game = ratedGame();
    Player player = game.seats().get(0).player();
    Map<String, Object> claims =
        AccessToken.claims(player, clock.now(), clock.now().plusSeconds(600));
    Map<String, Object> foreign = new HashMap<>(claims);
    foreign.put("iss", "someone else");
    String unsigned =
        Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(
                    "{\"alg\":\"none\",\"kid\":\"%s\"}"
                        .formatted(otherServices.keyId())
                        .getBytes(StandardCharsets.UTF_8))
            + "."
            + otherServices.sign(claims).split("\\.")[1]
            + ".";
    Map<String, String> codes =
        Map.of(
            otherServices.sign(
                AccessToken.claims(player, clock.now().minusSeconds(60), clock.now())),
            "token_expired",
            unsigned,
            "invalid_token",
            Jwt.claims(claims)
                .jws()
                .keyId(otherServices.keyId())
                .sign(RsaJwkGenerator.generateJwk(2048).getPrivateKey()),
            "invalid_token",
            otherServices.sign(foreign),
            "invalid_token");

    try (StreamClient live = StreamClient.socket(Http.anonymous(), game.path())) {
      live.next("snapshot");
      codes.forEach(
          (token, code) -> {
            Http.as(token).post(game.path() + "/resign").isProblem(401, code);
            Http.as(token).get(game.path() + "/socket").isProblem(401, code);
            assertThat(errorOf(live.send(auth(token)))).isEqualTo(code);
          });
    }
    game.get().has("/version", 1);
  }

  @Test
  void aBanClosesTheSocket() {
    SeatedGame game = ratedGame();
    try (StreamClient live = StreamClient.socket(game.seat(0), game.path())) {
      live.next("snapshot");

      events.deliver(new PlayerChanged(game.seats().get(0).withStatus(Player.Status.BANNED)));

      assertThat(live.skipTo("error").get("code").asText()).isEqualTo("banned");
      assertThat(live.skipTo("closed").get("code").asInt()).isEqualTo(1008);
    }
  }

  @Test
  void theMeasuredRoundTripIsGivenBack() throws IOException {
    SeatedGame game = ratedGame().play("e2 e8");
    try (RawSocket socket = new RawSocket(game.seat(0), game.path())) {
      answerPingAfter(socket, Duration.ofMillis(300));
      pass(Duration.ofMillis(700));

      assertThat(socket.ask("{'type': 'move', 'move': 'e3'}", "move").at("/clocksMs/0").asInt())
          .isEqualTo(179_300);
    }
  }

  @Test
  void aClientThatFeignsLagGainsOnlyItsQuota() throws IOException {
    SeatedGame game = ratedGame().play("e2 e8");
    try (RawSocket socket = new RawSocket(game.seat(0), game.path())) {
      answerPingAfter(socket, Duration.ofSeconds(5));
      assertThat(socket.ask("{'type': 'move', 'move': 'e3'}", "move").at("/clocksMs/0").asInt())
          .isEqualTo(176_000);
      game.play("e7");
      pass(Duration.ofSeconds(3));
      socket.ask("{'type': 'move', 'move': 'e4', 'lagMs': 3000}", "error");

      assertThat(socket.ask("{'type': 'move', 'move': 'e4'}", "move").at("/clocksMs/0").asInt())
          .isEqualTo(173_200);
    }
  }

  private void answerPingAfter(RawSocket socket, Duration delay) throws IOException {
    byte[] ping = socket.awaitPing();
    pass(delay);
    socket.pong(ping);
    // The answer shows that the pong before it has been read.
    socket.ask("{}", "error");
  }

  @Test
  void aNewNameReachesThoseWhoWatchTheGame() {
    SeatedGame game = ratedGame();
    try (StreamClient live = StreamClient.socket(Http.anonymous(), game.path())) {
      live.next("snapshot");
      events.deliver(
          new Event.PlayerRenamed(
              new Player(
                  game.seats().get(0).id(),
                  "renamed",
                  Player.Status.ACTIVE,
                  false,
                  false,
                  0,
                  9,
                  false,
                  false)));

      assertThat(live.next("snapshot").at("/game/seats/0/username").asText()).isEqualTo("renamed");
    }
  }
}
