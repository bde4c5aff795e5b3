package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.workbench.client.ServerStack;

/** One part of the server at a time goes away. */
class FaultsIT {
  /** With the shortest clock there is, a few seconds away would be a flag. */
  private static final String FIVE_SECONDS = "'clock': {'initialSeconds': 5}, ";

  private final Server server = Shared.serverToBreak();
  private final ServerStack stack = server.stack();

  /** A packaged service takes no injected time, so here the outage must really last. */
  private static void outlastAClock() {
    Processes.pause(Duration.ofSeconds(6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"game-service", "launcher", "postgres"})
  void aHungPartCostsNobodyTheirClock(String part) {
    Match match = server.table(FIVE_SECONDS, List.of(server.guest(), server.guest()));
    match.play("e2", "e8");

    stack.whileHung(part, FaultsIT::outlastAClock);

    match.play("e3").has("/status", "playing");
  }

  @Test
  void aKilledServiceIsRestartedWithEveryMoveAndTheClocksWhereTheyStood() {
    Match match = server.table(FIVE_SECONDS, List.of(server.guest(), server.guest()));
    match.play("e2", "e8", "e3h");

    server.restart("game");

    match.play("d8").has("/moves", "['e2','e8','e3h','d8']");
    assertThat(stack.output()).contains("game-service ended with code 137");
  }

  @Test
  void aDrainingServiceTellsItsSocketsToComeBack() {
    Match match = server.table("", List.of(server.guest(), server.guest()));
    try (StreamClient socket = StreamClient.socket(match.seat(0), match.path())) {
      socket.next("snapshot");

      stack.restart("game-service", "TERM");

      assertThat(socket.skipTo("closed").get("code").asInt()).isEqualTo(1012);
    }
  }

  @Test
  void withoutRatingServiceGamesAndTheQueueGoOnAndRatingsCatchUp() {
    List<Person> players = List.of(server.register(), server.register());
    players.get(0).http().get("/games/current").is(200);
    Http admin = server.admin().http();

    stack.whileHung(
        "rating-service",
        () -> {
          ProcessHandle killed = stack.process("game-service");
          killed.destroyForcibly();
          killed.onExit().join();
          eventually().until(() -> players.get(0).http().get("/games/current").status() == 200);
          server.queue("{}", players).playToTheEnd(new Random(4)).has("/reason", "goal");
          server.anonymous().get("/leaderboard").isProblem(503, "unavailable", "rating-service");
          admin
              .get("/admin/overview")
              .has("/unavailable", "['rating-service']")
              .has("/players", "null")
              .has("/queue/paused", false);
          server
              .anonymous()
              .getRaw("/q/health")
              .is(503)
              .has("/checks/1/status", "DOWN")
              .has("/checks/0/status", "UP");
        });

    players.forEach(player -> server.awaitRated(player, 1));
  }

  @Test
  void withoutTheDatabaseCallersGet503AndAGameThatHadJustEndedIsStillRated() {
    Match match = server.ratedGame();

    stack.whileHung(
        "postgres",
        () ->
            Stream.of("/leaderboard", "/queue", match.path())
                .forEach(route -> server.anonymous().get(route).isProblem(503, "unavailable")));
    ProcessHandle rating = stack.process("rating-service");
    Processes.signal(rating.pid(), "STOP");
    match.seat(0).post(match.path() + "/resign").is(200);
    stack.process("postgres").destroyForcibly();
    Processes.signal(rating.pid(), "CONT");

    server.awaitRated(match.seats().get(1), 1).has("/rating/wins", 1);
    stack.awaitReady();
  }

  @Test
  void aHungDatabaseIsAnnouncedToStreamsThatStayOpen() {
    Match match = server.table("", List.of(server.guest(), server.guest()));
    match.play("e2", "e8");
    try (StreamClient socket = StreamClient.socket(match.seat(0), match.path());
        StreamClient events = StreamClient.events(server.anonymous(), match.path())) {
      List<StreamClient> streams = List.of(socket, events);
      streams.forEach(stream -> stream.next("snapshot"));
      stack.whileHung(
          "postgres",
          () ->
              streams.forEach(
                  stream ->
                      eventually()
                          .until(() -> stream.skipTo("paused").get("resumesInMs").isNull())));
      streams.forEach(stream -> stream.skipTo("resumed"));
      socket.move("e3", 2).skipTo("move");
    }
  }

  @Test
  void aReadOnlyDatabaseIsAnOutageAndItsEndNeedsNoRestart() {
    long service = stack.process("game-service").pid();
    Match match = server.table(FIVE_SECONDS, List.of(server.guest(), server.guest()));
    match.play("e2", "e8");
    try {
      server.tables().run("alter system set default_transaction_read_only = on");
      server.tables().run("select pg_reload_conf()");
      eventually()
          .until(
              () ->
                  server.anonymous().getRaw("/q/health").json().findValuesAsText("status").stream()
                      .allMatch("DOWN"::equals));
      match.seat(0).post(match.path() + "/moves", "{'move': 'e3'}").isProblem(503, "unavailable");
      outlastAClock();
    } finally {
      server.tables().run("alter system reset default_transaction_read_only");
      server.tables().run("select pg_reload_conf()");
    }
    stack.awaitReady();

    match.play("e3").has("/status", "playing");
    server.ratedGame().play("e2");
    assertThat(stack.process("game-service").pid()).isEqualTo(service);
  }

  @Test
  void aProposalThatIsParkedDoesNotTrapItsPlayers() {
    // A game's proposal is parked as it is written, once.
    server
        .tables()
        .run(
            """
            create function events.park() returns trigger language plpgsql as $$ begin
              new.parked := not exists (select from events.deliveries where last_error = 'planted');
              new.last_error := 'planted';
              return new;
            end $$;
            create trigger park before insert on events.deliveries for each row
              when (new.type = 'GameProposed') execute function events.park()
            """);
    try {
      server.ratedGame().play("e2");
      assertThat(
              server
                  .tables()
                  .number(
                      "select count(*) from events.deliveries where parked and last_error ="
                          + " 'planted'"))
          .isOne();
    } finally {
      server
          .tables()
          .run(
              "drop function events.park cascade; delete from events.deliveries where last_error ="
                  + " 'planted'");
    }
  }
}
