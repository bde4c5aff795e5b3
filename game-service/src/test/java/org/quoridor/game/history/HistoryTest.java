package org.quoridor.game.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class HistoryTest extends GameServiceTest {
  @Test
  void aPlayersGamesArePagedNewestFirstAndOthersSeeOnlyThoseFromTheQueue() {
    User player = otherServices.player();
    List<String> queued = new ArrayList<>();
    for (String mode : List.of("classic", "race", "classic")) {
      SeatedGame game =
          queueGame(new SetupKey(mode, 9, 2), List.of(player, otherServices.player()));
      game.act(0, "resign");
      queued.add(0, game.id().toString());
      pass(Duration.ofSeconds(1));
    }
    String local = player.http().post("/games", "{'opponent': 'local'}").text("/id");
    String list = "/games?player=" + player.name().toUpperCase(Locale.ROOT);

    Answer first = Http.anonymous().get(list + "&limit=2");
    assertThat(first.items("/id")).isEqualTo(queued.subList(0, 2));
    assertThat(first.json().at("/items/0").has("moves")).isFalse();
    assertThat(
            Http.anonymous()
                .get(list + "&cursor=" + first.text("/next"))
                .has("/next", "null")
                .items("/id"))
        .containsExactly(queued.get(2));
    assertThat(Http.anonymous().get(list + "&mode=race").items("/id"))
        .containsExactly(queued.get(1));
    assertThat(player.http().get(list + "&status=playing").items("/id")).containsExactly(local);
    Http.anonymous().get(list + "&status=won").isProblem(400, "bad_request", "finished");
  }

  @Test
  void aRecordHasTagsAndClockTimesAndIsReadBack() {
    SeatedGame game = table(3, "'mode': 'race',").play("b2 e2 a3h");
    pass(Duration.ofMillis(2500));
    game.play("c2").act(1, "resign");
    game.play("h2");

    String record = Http.anonymous().get(game.path() + "/record").is(200).response().asString();

    assertThat(record)
        .contains(
            "[Mode \"race\"]", "[Player1 \"" + game.seats().get(0).name(), "2. c2 {2:57.500}");
    new Answer(
            Http.anonymous()
                .request()
                .body(JsonObject.of("moves", record).encode())
                .post("/analysis/position"))
        .has("/position", game.get().text("/position"));
  }

  @Test
  void anExportHasEveryGameOnceAcrossItsBatches() {
    SeatedGame game = ratedGame().play("e2 e8 e3");
    game.act(0, "resign");
    sql.run(
        """
        with copies as (
          insert into games select (jsonb_populate_record(games, jsonb_build_object('id', gen_random_uuid()))).*
          from games, generate_series(1, 450) where id = ? returning id, created_at)
        insert into participants select ?, created_at, id, true, false from copies
        """,
        game.id(),
        game.seats().get(0).id());

    Answer export =
        Http.anonymous().get("/games/export?player=" + game.seats().get(0).name()).is(200);

    List<JsonNode> lines = export.response().asString().lines().map(Answer::parse).toList();
    assertThat(export.response().contentType()).startsWith("application/x-ndjson");
    assertThat(lines)
        .extracting(line -> line.get("id").asText())
        .hasSize(451)
        .doesNotHaveDuplicates();
    assertThat(lines.get(450).get("moveClocksMs")).hasSize(3);
  }
}
