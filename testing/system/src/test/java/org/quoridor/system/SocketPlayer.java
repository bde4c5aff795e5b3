package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

/** A player who does everything on their one socket. */
record SocketPlayer(Person person, StreamClient socket) implements AutoCloseable {
  static SocketPlayer connect(Person person, Http through) {
    StreamClient socket = StreamClient.socket(through, "/stream", "games=true");
    socket.skipTo("ready");
    return new SocketPlayer(person, socket);
  }

  /**
   * Has two new players seek, make a move each, and be told of their ratings once one has resigned.
   */
  static void playRatedGame(SocketPlayer one, SocketPlayer other) {
    List<SocketPlayer> both = List.of(one, other);
    both.forEach(player -> player.socket.send("{'type': 'seek'}"));
    JsonNode game = one.socket.skipTo("snapshot").get("game");
    other.socket.skipTo("snapshot");
    List<SocketPlayer> seats =
        game.at("/seats/0/playerId").asText().equals(one.person.id()) ? both : List.of(other, one);
    String id = game.get("id").asText();
    for (int ply = 0; ply < 2; ply++) {
      seats
          .get(ply)
          .socket
          .send(
              "{'type': 'move', 'gameId': '%s', 'move': '%s'}"
                  .formatted(id, ply == 0 ? "e2" : "e8"));
      both.forEach(player -> player.socket.skipTo("move"));
    }
    eventually()
        .untilAsserted(
            () ->
                one.person
                    .http()
                    .get("/games/" + id)
                    .has("/seats/0/connected", true)
                    .has("/seats/1/connected", true));
    other.person.http().post("/games/" + id + "/resign").is(200);
    both.forEach(player -> player.socket.skipTo("end"));
    assertThat(both.stream().map(player -> player.socket.skipTo("rating").get("after").asInt()))
        .containsExactly(1662, 1338);
  }

  @Override
  public void close() {
    socket.close();
  }
}
