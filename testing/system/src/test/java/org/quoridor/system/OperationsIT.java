package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.postgres.Folders;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

/** What an operator does, across the three services. */
class OperationsIT {
  private final Server server = Shared.server();
  private final Http admin = server.admin().http();

  @Test
  void aBanTakesEffectInAllThreeServices() {
    Match rated = server.ratedGame();
    Person cheat = rated.seats().get(0);
    rated.seat(1).post(rated.path() + "/resign").is(200);
    server.awaitRated(cheat, 1);
    Match friendly = server.table("'seat': 0, ", List.of(cheat, server.guest()));
    String ticket = cheat.http().post("/queue/tickets", "{'players': 4}").is(201).text("/id");
    try (StreamClient socket = StreamClient.socket(cheat.http(), friendly.path())) {
      socket.next("snapshot");

      admin.post("/admin/players/" + cheat.name() + "/ban", "{'reason': 'engine'}").is(200);

      assertThat(socket.skipTo("closed").get("code").asInt()).isEqualTo(1008);
    }
    server.anonymous().get(friendly.path()).has("/winner", 1);
    server.anonymous().get("/leaderboard?around=" + cheat.name()).isProblem(404, "not_found");
    eventually()
        .until(
            () ->
                server
                    .tables()
                    .column("select status from matchmaking.tickets where id = '" + ticket + "'")
                    .contains("CANCELLED"));
  }

  @Test
  void aVoidedGameIsRefundedAndTheLedgerStillGivesTheRatings() {
    Match match = server.ratedGame();
    match.seat(1).post(match.path() + "/resign").is(200);
    server.awaitRated(match.seats().get(0), 1);

    admin.post("/admin" + match.path() + "/void").is(200);

    match.seats().forEach(player -> server.awaitRated(player, 0).has("/rating/value", 1500));
    Server.previewRebuild(admin).has("/report/changed", 0);
  }

  @Test
  void rotatingTheKeyRevokesOldTokensEverywhereAndLogsNobodyOut() {
    Answer session = server.anonymous().post("/auth/guest").is(201);
    Http before = Http.as(session.text("/accessToken")).at(server.url());
    List<String> routes = List.of("/auth/me", "/games/current", "/queue/tickets");
    routes.forEach(route -> before.get(route).is(200));

    admin.post("/admin/players/keys/rotate").is(200);

    admin.get("/admin/players/audit").isProblem(401, "token_revoked");
    routes.forEach(
        route ->
            eventually().untilAsserted(() -> before.get(route).isProblem(401, "token_revoked")));
    Answer renewed =
        server
            .anonymous()
            .post("/auth/refresh", "{'refreshToken': '" + session.text("/refreshToken") + "'}")
            .is(200);
    Http after = Http.as(renewed.text("/accessToken")).at(server.url());
    routes.forEach(route -> eventually().untilAsserted(() -> after.get(route).is(200)));
  }

  @Test
  void logsHoldNoSecrets() throws IOException {
    Person player = server.register();
    server
        .anonymous()
        .post("/auth/login", "{'username': 'admin', 'password': '" + player.password() + "'}")
        .is(401);
    server.anonymous().post("/auth/login", "{'password': '" + player.password() + "' oops").is(400);
    Http.as(player.http().token() + "x").at(server.url()).get("/games/current").is(401);

    try (Stream<Path> logs = Files.list(server.stack().data().resolve("logs"))) {
      assertThat(logs.map(Folders::read).collect(Collectors.joining()) + server.stack().output())
          .contains("started in")
          .doesNotContain(
              player.password(),
              player.http().token(),
              server.admin().password(),
              server.stack().database().password(),
              "$2a$");
    }
  }

  @Test
  void oneAuditLogHasEveryServicesActionsInOrderAndCanBeSearched() {
    Person second = server.register();
    server.admin().http().post("/admin/players/" + second.name() + "/grant-admin").is(200);
    Http other = server.login(second.name(), second.password()).http();
    Match game = server.ratedGame();
    String player = game.seats().get(0).name();
    other.post("/admin/games/" + game.id() + "/abort").is(200);
    other.post("/admin/queue/resume").is(200);
    other.post("/admin/players/" + player + "/ban").is(200);
    other.post("/admin/players/" + player + "/unban").is(200);
    other.post("/admin/queue/resume").is(200);
    String own = "/admin/audit?admin=" + second.name();

    List<String> actions = new ArrayList<>();
    String cursor = "";
    while (!cursor.equals("null")) {
      Answer page = other.get(own + "&limit=2&cursor=" + cursor);
      actions.addAll(page.items("/action"));
      cursor = page.text("/next");
    }
    assertThat(actions).containsExactly("resume", "unban", "ban", "resume", "abort");
    Answer about = other.get("/admin/audit?player=" + player).has("/items/0/players/0", player);
    assertThat(about.items("/action")).containsExactly("unban", "ban", "abort");
    assertThat(other.get(own + "&until=2020-01-01").items("/action")).isEmpty();
    assertThat(other.get(own + "&since=2020-01-01").items("/action")).hasSize(5);
    other.get("/admin/audit?since=yesterday").isProblem(400, "bad_request", "since");
    other.get("/admin/overview").has("/unavailable", "[]").has("/queue/paused", false);
  }
}
