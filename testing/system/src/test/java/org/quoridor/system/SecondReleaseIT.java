package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Http;
import org.quoridor.workbench.client.ServerStack;

/** Today's server opens what the second release stored. */
class SecondReleaseIT {
  private static final String SWISS = "/tournaments/216b46bf-90a6-4a6e-81b4-c59d40aca547";
  private static final String SWISS_GAME = "/games/0404b083-4ad2-4a90-aac4-c206825e84f2";
  private static final String ARENA = "/tournaments/90aafcc9-1f55-4c1f-a442-2edfc3e4bb3c";
  private static final String ARENA_GAME = "/games/0bbd2d12-722b-476f-b006-3d94239c3dd0";
  private static final String REMATCH_OFFERED = "/games/0be06f8b-82c1-480f-a1ff-85780d465309";
  private static final String NAMED_CHALLENGE = "/challenges/06b24ae9-bf13-4cd8-a04f-186190dc442e";
  private static final String OPEN_CHALLENGE = "/challenges/165df0ea-2d10-4ae8-bdf4-0e9422c5c9b8";

  private final SecondReleaseData release = new SecondReleaseData();
  private final Server server = new Server(Map.of("QUORIDOR_ADMIN_PASSWORD", ""), 1);
  private Map<String, String> tokens;

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aDataDirectoryOpensWhole() throws Exception {
    release.writeDirectory(server.stack().data());
    assertOpensWhole();
  }

  @Test
  void aBackupOpensWhole(@TempDir Path folder) throws Exception {
    Path backup = folder.resolve("release.dump");
    release.writeBackup(backup);
    Processes.Result restored =
        Processes.run(
            ServerStack.command(Map.of(), "restore", "--data", server.stack().data(), backup),
            Map.of());

    assertThat(restored.output()).startsWith("Restored");
    assertOpensWhole();
  }

  private void assertOpensWhole() throws Exception {
    server.stack().start();
    tokens = release.secrets.accessTokens(server.tables());
    assertSameAnswers();
    assertOffersCanBeAccepted();
    assertTournamentsGoOn();
    assertWaitingEventsArrive();
    assertCredentialsWork();
    assertTheBanCanBeUndone();
    assertTheLedgerGivesTheRatings();
  }

  /** A player with an access token of the release's. */
  private Http as(String username) {
    return username.equals("anonymous")
        ? server.anonymous()
        : Http.as(tokens.get(username)).at(server.url());
  }

  private void assertSameAnswers() throws IOException {
    assertThat(release.answers().properties())
        .isNotEmpty()
        .allSatisfy(
            caller ->
                assertThat(caller.getValue().properties())
                    .allSatisfy(
                        recorded ->
                            assertThat(
                                    JsonDifference.lost(
                                        recorded.getValue(),
                                        as(caller.getKey()).get(recorded.getKey()).is(200).json()))
                                .as(recorded.getKey())
                                .isEmpty()));
  }

  private void assertOffersCanBeAccepted() {
    String untimed = as("bob").post(NAMED_CHALLENGE + "/accept").is(200).text("/gameId");
    as("hal").get("/games/" + untimed).has("/status", "playing").has("/clock", "null");
    String timed = as("hal").post(OPEN_CHALLENGE + "/accept").is(200).text("/gameId");
    as("hal").get("/games/" + timed).has("/clock/incrementSeconds", 3);
    String rematch =
        as("ada")
            .post(REMATCH_OFFERED + "/rematch", "{'rated': true}")
            .is(200)
            .text("/rematchGameId");
    as("bob").get("/games/" + rematch).has("/rated", true);
  }

  private void assertTournamentsGoOn() {
    as("gus").post(ARENA_GAME + "/moves", "{'move': 'e3', 'ply': 2}").is(200);
    as("gus").post(ARENA_GAME + "/resign").is(200);
    as("dan").post(SWISS_GAME + "/resign").is(200);

    eventually().untilAsserted(() -> as("fay").get(ARENA + "/standings").has("/items/0/score", 4));
    eventually()
        .until(
            () ->
                as("fay")
                    .get(ARENA + "/pairings?playing=true")
                    .items("/status")
                    .equals(List.of("playing")));
    // The last round has the one pair that has not met, and the one bye that is left.
    JsonNode last =
        eventually()
            .until(
                () -> as("cyd").get(SWISS + "/pairings?round=3").json().get("items"),
                pairings -> pairings.size() == 2);
    assertThat(last.valueStream().map(pairing -> Set.copyOf(pairing.findValuesAsText("username"))))
        .containsExactlyInAnyOrder(Set.of("cyd", "eve"), Set.of("dan"));
  }

  /** The release was stopped before it had rated their game. */
  private void assertWaitingEventsArrive() {
    eventually().untilAsserted(() -> as("مریم").get("/auth/me").has("/rating/value", 1662));
    as("Лена").get("/auth/me").has("/rating/value", 1338);
  }

  private void assertCredentialsWork() {
    Http anyone = server.anonymous();
    assertThat(server.login("Лена", release.secrets.password()).name()).isEqualTo("Лена");
    anyone
        .post("/auth/refresh", "{'refreshToken': '" + release.secrets.refreshToken("ada") + "'}")
        .has("/player/username", "ada");
    String traded =
        anyone
            .post("/auth/token", "{'apiToken': '" + release.apiToken + "'}")
            .is(200)
            .text("/accessToken");
    Http.as(traded).at(server.url()).get("/auth/me").has("/username", "engine").has("/bot", true);
    anyone
        .post(
            "/auth/recover",
            "{'username': 'hal', 'recoveryCode': '%s', 'newPassword': '%s'}"
                .formatted(release.recoveryCode, Login.randomPassword()))
        .has("/player/username", "hal");
    as("cheat").get("/games/current").isProblem(403, "banned");
  }

  private void assertTheBanCanBeUndone() {
    as("admin").post("/admin/players/cheat/unban", "{'restore': true}").is(200);
    eventually()
        .untilAsserted(() -> as("admin").get("/admin/players/cheat").has("/rating/wins", 1));
    eventually()
        .untilAsserted(
            () -> as("admin").get("/admin/games?player=cheat").has("/items/0/voided", false));
  }

  private void assertTheLedgerGivesTheRatings() {
    Server.previewRebuild(as("admin")).has("/report/changed", 0);
  }
}
