package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Answer;

/** What takes all three services: previews, renames, and a player's own data. */
class SiteIT {
  private final Server server = Shared.server();

  private String tag(String page, String property) {
    Matcher tag =
        Pattern.compile("\"og:" + property + "\" content=\"([^\"]*)")
            .matcher(server.anonymous().getRaw(page).is(200).response().asString());
    assertThat(tag.find()).isTrue();
    return tag.group(1);
  }

  @Test
  void linksArePreviewedWithoutTakingASeatOrTellingASecret() throws IOException {
    Person host = server.register();
    Answer table = host.http().post("/games", "{'opponent': 'friend', 'size': 7}").is(201);
    String link = "/t/" + table.text("/code");
    String open =
        host.http().post("/challenges", "{'clock': {'daysPerMove': 3}}").is(201).text("/id");
    String named =
        host.http()
            .post("/challenges", "{'username': '%s'}".formatted(server.register().name()))
            .is(201)
            .text("/id");
    String cup =
        host.http()
            .post("/tournaments", "{'name': '\\'><script>x', 'system': 'arena', 'private': true}")
            .is(201)
            .text("/id");

    eventually().until(() -> tag(link, "title").equals(host.name() + " invites you to play"));
    assertThat(tag(link, "description")).contains("Casual, 7&times;7, 3+0");
    String picture = tag(link, "image").replace("&amp;", "&").replace(server.url().toString(), "");
    assertThat(
            ImageIO.read(server.anonymous().getRaw(picture).is(200).response().asInputStream())
                .getWidth())
        .isEqualTo(504);
    host.http().get("/games/" + table.text("/id")).has("/status", "waiting");
    assertThat(server.anonymous().getRaw("/game/" + table.text("/id")).response().asString())
        .contains(host.name())
        .doesNotContain(table.text("/code"));
    eventually().until(() -> tag("/challenge/" + open, "description").contains("3 days a move"));
    assertThat(tag("/challenge/" + named, "title")).isEqualTo("Quoridor");
    eventually()
        .until(() -> tag("/tournament/" + cup, "title").equals("&quot;&gt;&lt;script&gt;x"));
    eventually().until(() -> tag("/puzzles/daily", "title").equals("Puzzle of the day"));
    assertThat(tag("/player/" + host.name(), "title")).isEqualTo(host.name());
    assertThat(tag("/t/AAAAAAAA", "title")).isEqualTo("Quoridor");
    host.http().delete("/challenges/" + open).is(204);
  }

  @Test
  void aPlayerDownloadsTheirOwnDataAndARenameReachesItAll() {
    Match game = server.ratedGame();
    Person ada = game.seats().get(0);
    Person rude = game.seats().get(1);
    game.play("e2", "e8");
    game.seat(1).post(game.path() + "/resign").is(200);
    server.awaitRated(ada, 1);
    List<String> codes =
        Stream.generate(
                () -> ada.http().post("/games", "{'opponent': 'friend'}").is(201).text("/code"))
            .limit(6)
            .toList();
    String secret = ada.http().post("/auth/api-tokens", "{'name': 'laptop'}").text("/apiToken");
    ada.http()
        .post(
            "/reports",
            "{'username': '%s', 'reason': 'name', 'text': 'My own words'}".formatted(rude.name()))
        .is(201);
    rude.http()
        .post(
            "/reports",
            "{'username': '%s', 'reason': 'engine', 'text': 'Their words'}".formatted(ada.name()))
        .is(201);
    String fresh =
        server
            .admin()
            .http()
            .post("/admin/players/" + rude.id() + "/rename")
            .is(200)
            .text("/username");
    eventually().until(() -> game.get().text("/seats/1/username").equals(fresh));

    Answer data =
        ada.http()
            .get("/auth/export")
            .is(200)
            .has("/account/username", ada.name())
            .has("/account/ratingHistory/0/after", 1662)
            .has("/account/reportsMade/0/text", "My own words")
            .has("/account/apiTokens/0/name", "laptop")
            .has("/matchmaking/searches/0/status", "matched")
            .has("/play/games/6/moves", "['e2','e8']");
    assertThat(data.response().asString())
        .doesNotContain(secret, "Their words", "suspicion", "\"" + rude.name() + "\"")
        .doesNotContain(codes);
    for (String path :
        List.of(
            game.path() + "/record", "/games/export?player=" + ada.name(), "/players?q=" + fresh)) {
      assertThat(ada.http().get(path).is(200).response().asString())
          .contains(fresh)
          .doesNotContain("\"" + rude.name() + "\"");
    }
    server.guest().http().get("/auth/export").is(200).has("/play/games", "[]");
  }
}
