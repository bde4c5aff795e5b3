package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.StreamClient;
import org.quoridor.workbench.client.DatabaseClient;

/** A database for each service on an external PostgreSQL, and events through Kafka. */
class KafkaIT {
  @TempDir Path folder;

  @Test
  void theJourneyPassesDespiteAMissingTopicAndARestartOfTheBroker() {
    int port = Processes.freePort();
    Cluster cluster = new Cluster(folder, port);
    Process postgres = cluster.startAndWait(folder.resolve("postgres.log"));
    Login owner = cluster.login();
    try (Broker broker = new Broker(folder)) {
      Map<String, String> settings =
          new HashMap<>(
              Map.of("QUORIDOR_KAFKA", "true", "KAFKA_BOOTSTRAP_SERVERS", broker.address()));
      for (Service service : Service.values()) {
        new DatabaseClient(owner).run("create database " + service.key());
        settings.put(
            "QUORIDOR_" + service.name() + "_DATABASE_URL",
            "postgresql://%s:%s@127.0.0.1:%d/%s"
                .formatted(owner.user(), owner.password(), port, service.key()));
      }
      try (Server server = new Server(settings, 1)) {
        broker.createTopic("quoridor.game");
        broker.createTopic("quoridor.matchmaking");
        broker.send("quoridor.game", "not an event");
        server.stack().start();
        // These wait for a topic that is missing, and must not hold up the events of a match.
        DatabaseClient games =
            new DatabaseClient(
                new Login(
                    owner.url().replaceFirst("postgres$", "game"), owner.user(), owner.password()));
        games.run(
            """
            insert into events.deliveries (subscriber, type, version, payload, created_at)
            select 'kafka_rating', 'GameVoided', 1, json_build_object('gameId', gen_random_uuid()), now()
            from generate_series(1, 100)
            """);
        Match first = server.ratedGame();
        first.playToTheEnd(new Random(7));
        assertThat(games.column("select payload from events.deliveries where parked"))
            .containsExactly("not an event");
        broker.createTopic("quoridor.rating");
        server.awaitRated(first.seats().get(0), 1);
        Match second = server.ratedGame();

        broker.close();
        second.playToTheEnd(new Random(8)).has("/reason", "goal");
        server.anonymous().get("/players/" + second.seats().get(0).name()).has("/rating/games", 0);
        broker.start();

        // After a crash the broker takes its time to recover, and the consumers to find it again.
        eventually()
            .atMost(Duration.ofMinutes(3))
            .until(
                () ->
                    server
                        .anonymous()
                        .get("/players/" + second.seats().get(0).name())
                        .text("/rating/games")
                        .equals("1"));
        server.awaitRated(second.seats().get(1), 1);
        server.ratedGame().play("e2");
        challengeAndAccept(second.seats().get(0), second.seats().get(1));
        server.playSwiss();
        List<Person> pair = List.of(server.register(), server.register());
        try (SocketPlayer one = SocketPlayer.connect(pair.get(0), pair.get(0).http());
            SocketPlayer other = SocketPlayer.connect(pair.get(1), pair.get(1).http())) {
          SocketPlayer.playRatedGame(one, other);
        }
        assertThat(server.stack().data().resolve("postgres")).doesNotExist();
      }
    } finally {
      Processes.stop(postgres.toHandle(), Cluster.STOP_SIGNAL, Duration.ofSeconds(10));
    }
  }

  private static void challengeAndAccept(Person challenger, Person invited) {
    try (StreamClient stream = StreamClient.socket(invited.http(), "/stream")) {
      challenger.http().post("/challenges", "{'username': '" + invited.name() + "'}").is(201);
      String id = stream.skipTo("challenge").at("/challenge/id").asText();
      eventually()
          .untilAsserted(
              () -> invited.http().get("/notifications").has("/items/0/challengeId", id));
      invited.http().post("/challenges/" + id + "/accept").is(200);
      stream.skipTo("gameStart");
    }
  }
}
