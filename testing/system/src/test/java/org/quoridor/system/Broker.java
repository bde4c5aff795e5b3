package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;

/** A real Kafka broker on loopback, run from Kafka's own jars. */
final class Broker implements AutoCloseable {
  private final int port = Processes.freePort();
  private final Path settings;
  private Process process;

  Broker(Path folder) {
    settings = folder.resolve("broker.properties");
    Folders.write(
        settings,
        """
        process.roles=broker,controller
        node.id=1
        listeners=PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
        advertised.listeners=PLAINTEXT://127.0.0.1:%1$d
        controller.listener.names=CONTROLLER
        controller.quorum.voters=1@127.0.0.1:%2$d
        log.dirs=%3$s
        offsets.topic.replication.factor=1
        offsets.topic.num.partitions=1
        auto.create.topics.enable=false
        group.initial.rebalance.delay.ms=0
        """
            .formatted(port, Processes.freePort(), folder.resolve("kafka")));
    Processes.Result formatted =
        Processes.run(
            java(
                "kafka.tools.StorageTool",
                "format",
                "--cluster-id",
                "quoridor-test-cluster0",
                "--config",
                settings.toString()),
            Map.of());
    assertThat(formatted.exitCode()).as(formatted.output()).isZero();
    start();
  }

  private static List<String> java(String... arguments) {
    return Stream.concat(
            Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path")),
            Stream.of(arguments))
        .toList();
  }

  String address() {
    return "127.0.0.1:" + port;
  }

  void createTopic(String name) {
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", address()))) {
      admin
          .createTopics(List.of(new NewTopic(name, 1, (short) 1)))
          .all()
          .toCompletionStage()
          .toCompletableFuture()
          .join();
    }
  }

  void send(String topic, String record) {
    try (Producer<String, String> producer =
        new KafkaProducer<>(
            Map.of("bootstrap.servers", address()),
            new StringSerializer(),
            new StringSerializer())) {
      producer.send(new ProducerRecord<>(topic, record));
    }
  }

  void start() {
    process =
        Processes.startTethered(
            java("kafka.Kafka", settings.toString()),
            Map.of(),
            "KILL",
            settings.resolveSibling("broker.log"));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
