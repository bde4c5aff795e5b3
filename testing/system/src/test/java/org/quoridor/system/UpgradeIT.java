package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.postgres.Programs;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.workbench.client.DatabaseClient;
import org.quoridor.workbench.client.ServerStack;

/** Today's server opens what the first release stored. */
class UpgradeIT {
  private static final String RATED_GAME = "/games/dbc39874-58d8-49ef-a315-9a810c597d42";
  private static final String FINISHED_GAME = "/games/23c66954-9d4c-4f44-ba66-a8b0a94524af";
  private static final String UNTIMED_GAME = "/games/9bb683f1-fcb4-4b47-82f2-151bfb1d02a5";
  private static final String BOT_GAME = "/games/319d3aa0-f210-4c81-9d5b-d7209737aa93";
  private static final String TABLE = "/tables/XTRJMPGY";
  private static final String GUEST = "guest-750145198567";

  private final ReleaseData release = new ReleaseData();
  private final Server server = new Server(Map.of("QUORIDOR_ADMIN_PASSWORD", ""), 1);

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aDataDirectoryOpensWhole() throws Exception {
    release.write(server.stack().data(), owner -> {});

    assertOpensWhole();
  }

  @Test
  void aBackupOpensWhole(@TempDir Path folder) throws Exception {
    Path backup = folder.resolve("release.dump");
    release.write(folder.resolve("data"), owner -> dumpAsTheReleaseDid(owner, backup));

    Processes.Result restored =
        Processes.run(
            ServerStack.command(Map.of(), "restore", "--data", server.stack().data(), backup),
            Map.of());

    assertThat(restored.output()).startsWith("Restored");
    assertOpensWhole();
  }

  private static void dumpAsTheReleaseDid(Login owner, Path file) {
    long major = new DatabaseClient(owner).number("show server_version_num") / 10_000;
    String program =
        Programs.newest("pg_dump")
            .filter(found -> found.major() >= major)
            .orElseGet(() -> abort("pg_dump " + major + " is not installed"))
            .path("pg_dump");
    Processes.Result result =
        Processes.run(
            List.of(
                program,
                "--dbname=" + owner.url().substring("jdbc:".length()),
                "--username=" + owner.user(),
                "--format=custom",
                "--file=" + file,
                "--schema=events",
                "--schema=game",
                "--schema=rating",
                "--schema=matchmaking"),
            Map.of("PGPASSWORD", owner.password()));
    assertThat(result.exitCode()).as(result.output()).isZero();
  }

  private void assertOpensWhole() throws IOException {
    server.stack().start();

    assertSameAnswers();
    assertGamesGoOn();
    assertAccountsWork();
    assertWaitingEventsArrive();
    assertPastGamesGetTheirRatings();
    // The ledger, with its refund, still gives the ratings.
    Server.previewRebuild(as("admin")).has("/report/changed", 0);
    assertAnOldGameIsRefundedExactly();
  }

  private void assertAnOldGameIsRefundedExactly() {
    as("admin").post("/admin" + FINISHED_GAME + "/void").is(200);
    eventually()
        .untilAsserted(
            () ->
                server
                    .anonymous()
                    .get("/players/bob/rating-history")
                    .has("/items/0/gameId", FINISHED_GAME.substring("/games/".length()))
                    .has("/items/0/exact", true));
    Server.previewRebuild(as("admin")).has("/report/changed", 0);
  }

  /** A player with an access token of the release's. */
  private Http as(String username) {
    return Http.as(release.accessToken(username)).at(server.url());
  }

  private void assertSameAnswers() throws IOException {
    assertThat(release.answers().properties())
        .isNotEmpty()
        .allSatisfy(
            recorded -> {
              String path = recorded.getKey();
              Http caller = path.startsWith("/admin") ? as("admin") : server.anonymous();
              assertThat(JsonDifference.lost(recorded.getValue(), caller.get(path).is(200).json()))
                  .as(path)
                  .isEmpty();
            });
  }

  private void assertGamesGoOn() {
    as("eve").post("/queue/tickets", "{}").isProblem(409, "already_playing");
    Answer rated = as("fay").post(RATED_GAME + "/moves", "{'move': 'e7', 'ply': 3}").is(200);
    // A day has passed since her turn began, and none of it was charged to her.
    assertThat(rated.json().at("/seats/1/clockMs").asInt()).isBetween(100_000, 178_231);
    as("fay").post(RATED_GAME + "/resign").is(200).has("/winner", 0);
    awaitRating("eve", 1662);

    as("مریم").post(UNTIMED_GAME + "/moves", "{'move': 'e3'}").is(200);
    as(GUEST)
        .post(UNTIMED_GAME + "/moves", "{'move': 'e8'}")
        .has("/moves", "['e2','a1h','e3','e8']");

    as("bob").post(BOT_GAME + "/moves", "{'move': 'e3'}").is(200);
    eventually().until(() -> as("bob").get(BOT_GAME).text("/ply").equals("4"));

    as("late").post(TABLE + "/join").is(200).has("/status", "playing");
  }

  private void assertAccountsWork() {
    assertThat(server.stack().output()).doesNotContain("The password of the user admin");
    for (String name : List.of("admin", "ada", "مریم")) {
      assertThat(server.login(name, release.password()).name()).isEqualTo(name);
    }
    for (String name : List.of("ada", GUEST)) {
      server
          .anonymous()
          .post("/auth/refresh", "{'refreshToken': '" + release.refreshToken(name) + "'}")
          .is(200)
          .has("/player/username", name);
    }
    as("cheat").get("/games/current").isProblem(403, "banned");
    // It looks like "bob", which the server knows from the stored shapes of names.
    server
        .anonymous()
        .post("/auth/register", "{'username': 'b0b', 'password': '" + release.password() + "'}")
        .isProblem(409, "username_taken");
  }

  /** The release was stopped before it had rated cyd's win, or told matchmaking of late. */
  private void assertWaitingEventsArrive() {
    awaitRating("cyd", 1662);
    awaitRating("dan", 1338);
    eventually().until(() -> server.tables().number("select count(*) from events.deliveries") == 0);
    assertThat(server.tables().column("select username from matchmaking.known_players"))
        .contains("late");
    List<Person> players =
        List.of(server.login("cyd", release.password()), server.login("dan", release.password()));
    server.queue("{}", players).play("e2").has("/rated", true);
    assertThat(server.anonymous().get("/leaderboard").items("/username"))
        .containsExactlyInAnyOrder("ada", "bob", "cyd", "dan", "eve", "fay");
  }

  private void assertPastGamesGetTheirRatings() {
    JsonNode seats =
        eventually()
            .until(
                () -> server.anonymous().get(FINISHED_GAME).json().get("seats"),
                both -> both.at("/0/ratingChange").isInt());
    assertThat(seats.findValuesAsText("rating")).containsExactly("1500", "1500");
    assertThat(seats.findValuesAsText("ratingChange")).containsExactlyInAnyOrder("162", "-162");
    assertThat(seats.findValuesAsText("provisional")).containsExactly("null", "null");
  }

  private void awaitRating(String username, int rating) {
    eventually()
        .until(
            () -> server.anonymous().get("/players/" + username),
            profile -> profile.text("/rating/games").equals("1"))
        .has("/rating/value", rating);
  }
}
