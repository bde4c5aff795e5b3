package org.quoridor.game.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class ExportTest extends GameServiceTest {
  /** Far more than a connection's buffers hold. */
  private static final int GAMES = 1500;

  private final List<Socket> readers = new ArrayList<>();

  @AfterEach
  void hangUp() throws IOException {
    for (Socket reader : readers) {
      reader.close();
    }
  }

  /** Starts an export, and reads only its status line. */
  private String startAndStall(Http client, String path) throws IOException {
    Socket socket = new Socket();
    readers.add(socket);
    socket.setReceiveBufferSize(1024);
    socket.connect(new InetSocketAddress(client.server().getHost(), client.server().getPort()));
    socket
        .getOutputStream()
        .write(
            "GET /api/v1%s HTTP/1.1\r\nHost: test\r\nX-Forwarded-For: %s\r\nAuthorization: Bearer %s\r\n\r\n"
                .formatted(path, client.address(), client.token())
                .getBytes(UTF_8));
    return new String(socket.getInputStream().readNBytes(12), UTF_8);
  }

  @Test
  void slowReadersShutOutOnlyThemselvesAndLeaveWithoutAnError() throws IOException {
    SeatedGame game = solo("{'opponent': 'local', 'clock': null}").play("e2 e8");
    game.act(0, "resign");
    sql.run(
        """
        insert into games select copy.* from games, generate_series(2, ?), lateral jsonb_populate_record(games,
          jsonb_build_object('id', md5(id::text || generate_series)::uuid, 'moves', trim(repeat('e2 e8 e1 e9 ', 250)), 'movers', repeat('01', 500))) copy
        where games.id = ?
        """,
        GAMES,
        game.id());
    String path = "/games/export?player=" + game.seats().get(0).id();
    Http slow = game.seat(0);
    Http elsewhere = game.seat(0);
    List<String> errors = new CopyOnWriteArrayList<>();
    Handler log = errorsTo(errors);
    Logger.getLogger("").addHandler(log);
    try {
      for (int reader = 0; reader < 8; reader++) {
        assertThat(startAndStall(slow, path)).isEqualTo("HTTP/1.1 200");
      }

      slow.get(path + "&limit=1").isProblem(503, "unavailable", "You have 8 exports");
      assertThat(
              elsewhere
                  .get(path + "&limit=33")
                  .is(200)
                  .response()
                  .asString()
                  .lines()
                  .map(line -> Answer.parse(line).get("id")))
          .hasSize(33)
          .doesNotHaveDuplicates();

      hangUp();
      eventually().until(() -> startAndStall(slow, path).endsWith("200"));
      assertThat(errors).isEmpty();
    } finally {
      Logger.getLogger("").removeHandler(log);
      sql.run(
          "delete from games where player_ids[1] = ? and id <> ?",
          game.seats().get(0).id(),
          game.id());
    }
  }

  private static Handler errorsTo(List<String> errors) {
    return new StreamHandler() {
      @Override
      public void publish(LogRecord entry) {
        if (entry.getLevel().intValue() >= Level.SEVERE.intValue()) {
          errors.add(entry.getMessage());
        }
      }
    };
  }
}
