package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.gateway.Service;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.workbench.client.ServerStack;

class LauncherIT {
  private static final Pattern PASSWORD = Pattern.compile("shown only this once: (\\S+)");

  @TempDir Path folder;

  private static Processes.Result quoridor(Map<String, String> settings, Object... arguments) {
    return Processes.run(ServerStack.command(settings, arguments), settings);
  }

  private static void assertRefused(Processes.Result result, String... words) {
    assertThat(result.exitCode()).as(result.output()).isNotZero();
    assertThat(result.output().lines()).singleElement().asString().contains(words);
  }

  @Test
  void whatKeepsItFromStartingGetsOneLineThatSaysWhatToDo() {
    ServerStack running = Shared.server().stack();
    int free = Processes.freePort();

    assertRefused(
        quoridor(Map.of(), "up", "--port", running.url().getPort(), "--data", folder),
        "is in use",
        "--port");
    assertRefused(
        quoridor(Map.of(), "up", "--port", free, "--data", running.data()), "is in use", "--data");
    assertRefused(quoridor(Map.of(), "up", "--port", "eighty"), "--port");
    assertRefused(quoridor(Map.of(), "fly"), "no verb");
    assertRefused(quoridor(Map.of(), "demo", "--port", free), "./quoridor up");
    for (String setting :
        List.of(
            "QUORIDOR_ADMIN_PASSWORD",
            "QUORIDOR_BACKUPS",
            "QUORIDOR_DATABASE_URL",
            "QUORIDOR_HANG_SECONDS",
            "QUORIDOR_TRUSTED_PROXIES",
            "QUORIDOR_CORS_ORIGINS")) {
      assertRefused(
          quoridor(Map.of(setting, "wrong"), "up", "--port", free, "--data", folder), setting);
    }
  }

  @Test
  void aMissingOrOldJavaIsNamed() throws IOException {
    List<String> up = List.of(Installation.home().resolve("quoridor").toString(), "up");
    assertRefused(Processes.run(up, Map.of("JAVA_HOME", folder.toString())), "not found", "17");

    Path java =
        Files.writeString(
            Files.createDirectory(folder.resolve("bin")).resolve("java"),
            "#!/bin/sh\necho 'java version \"1.8.0_402\"' >&2\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();

    assertRefused(Processes.run(up, Map.of("JAVA_HOME", folder.toString())), "Java 8 is too old");
  }

  @Test
  void noInstalledJavaPrintsWarnings() throws IOException {
    Path home = Path.of(System.getProperty("java.home"));
    List<Path> javas;
    try (Stream<Path> neighbours = Files.list(home.getParent())) {
      javas = neighbours.filter(java -> Files.exists(java.resolve("bin/java"))).toList();
    }
    assertThat(javas).contains(home);

    for (Path java : javas) {
      // It has loaded Netty by the time it finds the port taken.
      Processes.Result result =
          Processes.run(
              List.of(
                  Installation.home().resolve("quoridor").toString(),
                  "up",
                  "--port=" + Shared.server().url().getPort(),
                  "--data=" + folder),
              Map.of("JAVA_HOME", java.toString(), "QUORIDOR_SKIP_BUILD", "1"));
      assertThat(result.output()).hasLineCount(1).containsAnyOf("is in use", "is too old");
    }
  }

  @Test
  void theReleaseRunsFromAnyFolderAndKeepsItsDataThroughAKill() throws IOException {
    Path home = Files.createDirectory(folder.resolve("any folder"));
    unpackOverAnEarlierRelease(home);
    try (Server server = new Server(Map.of("QUORIDOR_ADMIN_PASSWORD", ""), 1)) {
      ServerStack stack = server.stack().from(home.resolve("quoridor")).start();
      Path backups = stack.data().resolve("backups");
      eventually().until(() -> Folders.list(backups, "*-nightly.dump").size() == 1);
      String password =
          PASSWORD.matcher(stack.output()).results().findFirst().orElseThrow().group(1);
      Match match = server.ratedGame();
      match.play("e2", "e8");
      List<ProcessHandle> first = stack.processes().toList();

      ProcessHandle slowToStop = stack.process("game-service");
      Processes.signal(slowToStop.pid(), "STOP");
      stack.process("launcher").destroyForcibly();
      Path longLog = Files.write(stack.data().resolve("logs/long.log"), new byte[11 << 20]);
      stack.start();
      assertThat(longLog).isEmptyFile();
      assertThat(Folders.list(backups, "*-migration.dump")).isEmpty();
      assertThat(slowToStop.info().command()).isEmpty();

      assertThat(stack.output()).doesNotContainPattern(PASSWORD);
      server.login("admin", password).http().get("/admin/games/overview").has("/playing", 1);
      assertThat(
              RestAssured.get(stack.replicasOf(Service.RATING).get(0).resolve("/q/metrics"))
                  .asString()
                  .lines()
                  .filter(line -> line.contains("/auth/login")))
          .as("the launcher spends none of the admin's wrong guesses")
          .isNotEmpty()
          .noneMatch(line -> line.contains("status=\"401\""));
      match.play("e3").has("/moves", "['e2','e8','e3']");
      List<ProcessHandle> second = stack.processes().toList();
      assertStopsWithoutAnError(stack, match);
      // One that nobody has reaped still counts as alive, but has no command.
      eventually()
          .until(
              () ->
                  Stream.concat(first.stream(), second.stream())
                      .allMatch(
                          process -> !process.isAlive() || process.info().command().isEmpty()));
    }
  }

  private static void unpackOverAnEarlierRelease(Path home) throws IOException {
    // The last release had a folder of libraries for each service.
    Files.writeString(
        Files.createDirectories(home.resolve("quoridor/lib/game-service/lib/main"))
            .resolve("old.jar"),
        "old");
    Processes.Result unpacked =
        Processes.run(
            List.of(
                "tar",
                "-xzf",
                Installation.home().resolve("deploy/release/target/quoridor.tar.gz").toString(),
                "-C",
                home.toString()),
            Map.of());
    assertThat(unpacked.exitCode()).as(unpacked.output()).isZero();
    assertThat(Processes.run(List.of(home + "/quoridor/quoridor", "--version"), Map.of()).output())
        .matches("Quoridor Server \\d+\\.\\d+\\.\\d+\\S*\\n")
        .isEqualTo(quoridor(Map.of(), "--version").output());
    assertThat(Files.size(Installation.home().resolve("deploy/release/target/quoridor.tar.gz")))
        .isLessThan(170_000_000);
    assertThat(
            Processes.run(
                    List.of(
                        System.getProperty("java.home") + "/bin/java",
                        "-jar",
                        home + "/quoridor/lib/rating-service/quarkus-run.jar"),
                    Map.of())
                .output())
        .as("a service that is run by itself gets as far as asking for its database")
        .contains("its URL is not set");
    // An earlier release's jars. These cannot even be opened, so loading one would stop the start.
    for (String old : List.of("services/game-service/app", "services/lib/main", "tools/lib")) {
      Files.writeString(home.resolve("quoridor/lib/" + old + "/common-1.0.0.jar"), "old");
    }
  }

  private static void assertStopsWithoutAnError(ServerStack stack, Match match) {
    List<Path> logs = Folders.list(stack.data().resolve("logs"), "*.log");
    List<String> before = logs.stream().map(Folders::read).toList();
    try (StreamClient socket = StreamClient.socket(match.seat(0), match.path());
        StreamClient events = StreamClient.events(match.seat(1), match.path())) {
      socket.next("snapshot");
      events.next("snapshot");

      stack.stop();

      assertThat(socket.skipTo("closed").get("code").asInt()).isEqualTo(1012);
    }
    assertThat(
            IntStream.range(0, logs.size())
                .mapToObj(i -> Folders.read(logs.get(i)).substring(before.get(i).length()))
                .collect(Collectors.joining()))
        .contains("game-service stopped")
        .doesNotContain("ERROR");
  }

  @Test
  void aBackupOfARunningServerIsRestoredWhole() throws IOException {
    Server original = Shared.server();
    // A rated game that another test left running could flag, and change the original meanwhile.
    Http admin = original.admin().http();
    admin
        .get("/admin/games?status=playing&rated=true")
        .items("/id")
        .forEach(id -> admin.post("/admin/games/" + id + "/abort"));
    Match finished = original.ratedGame();
    finished.playToTheEnd(new Random(5));
    original.awaitRated(finished.seats().get(0), 1);
    Match open = original.table("'clock': null, ", List.of(original.guest(), original.guest()));
    open.play("e2", "a1h");
    Match daily =
        original.table(
            "'clock': {'daysPerMove': 1}, ", List.of(original.guest(), original.guest()));
    daily.play("e2", "e8");
    Path backup = folder.resolve("backup.dump");
    assertThat(quoridor(Map.of(), "backup", "--data", original.stack().data(), backup).output())
        .startsWith("Backed up");
    assertRefused(
        quoridor(Map.of(), "backup", "--data", original.stack().data(), backup), "exists");

    Map<String, String> bundled = Map.of("QUORIDOR_POSTGRES_BIN", "bundled");
    try (Server copy =
        new Server(Map.of("QUORIDOR_ADMIN_PASSWORD", "", "QUORIDOR_POSTGRES_BIN", "bundled"), 1)) {
      Path data = copy.stack().data();
      assertRefused(
          quoridor(
              Map.of(),
              "restore",
              "--data",
              data,
              Files.writeString(folder.resolve("notes"), "no backup")),
          "is not a backup");
      assertThat(quoridor(bundled, "restore", "--data", data, backup).output())
          .startsWith("Restored");
      assertRefused(quoridor(bundled, "restore", "--data", data, backup), "already");
      copy.stack().start();

      for (String rows :
          List.of(
              "(select indexdef from pg_indexes where schemaname <> 'pg_catalog')",
              "(select table_schema, table_name, column_name, udt_name, is_nullable,"
                  + " column_default, is_identity, collation_name from information_schema.columns"
                  + " where table_schema in ('events', 'game', 'rating', 'matchmaking'))",
              "rating.accounts",
              "rating.ratings",
              "rating.ledger",
              "rating.rank_counts",
              "rating.signing_keys",
              "rating.audit_log",
              "(select id, moves, move_clocks, player_ids from game.games)",
              "(select id, player_id, game_id from matchmaking.tickets)")) {
        String query = "select each::text from " + rows + " each order by 1";
        assertThat(copy.tables().column(query)).as(rows).isEqualTo(original.tables().column(query));
      }
      open.seat(0)
          .at(copy.url())
          .post(open.path() + "/moves", "{'move': 'e3'}")
          .is(200)
          .has("/moves", "['e2','a1h','e3']");
      daily
          .seat(0)
          .at(copy.url())
          .post(daily.path() + "/moves", "{'move': 'e3'}")
          .has("/seats/0/clockMs", Duration.ofDays(6).toMillis());
    }
  }
}
