package org.quoridor.gateway;

import static org.awaitility.Awaitility.await;

import io.vertx.core.dns.AddressResolverOptions;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.quoridor.postgres.Processes;

/** A real gateway in front of game-service's replicas, with a clock that the test moves. */
final class GatewayFixture implements AutoCloseable {
  private final int port = Processes.freePort();
  private final int metricsPort = Processes.freePort();
  private final AtomicLong nanoTime = new AtomicLong();
  private final List<RawConnection> clients = new ArrayList<>();
  private final Gateway gateway;

  /** Returns once every replica is ready. */
  GatewayFixture(URI... replicas) throws IOException {
    this(new AddressResolverOptions(), replicas);
    awaitReady();
  }

  GatewayFixture(AddressResolverOptions dns, URI... replicas) throws IOException {
    gateway =
        Gateway.open(
            new Gateway.Options(
                "127.0.0.1",
                port,
                OptionalInt.empty(),
                OptionalInt.of(metricsPort),
                Map.of(Service.GAME, List.of(replicas)),
                new TrustedProxies(List.of()),
                new Cors(List.of())),
            1,
            nanoTime::get,
            dns,
            // Tests wait for probes, to know that the gateway has caught up.
            upstream -> true);
  }

  void awaitReady() {
    eventually(gateway::allReady);
  }

  static void eventually(Callable<Boolean> condition) {
    await().atMost(Duration.ofMinutes(1)).until(condition);
  }

  /** Sends the text on a new connection. */
  RawConnection send(String text) throws IOException {
    RawConnection client = new RawConnection(new Socket("127.0.0.1", port));
    clients.add(client);
    return client.send(text);
  }

  /** The whole answer to a GET on the port for metrics. */
  String askMetricsPort(String path) throws IOException {
    try (RawConnection prometheus = new RawConnection(new Socket("127.0.0.1", metricsPort))) {
      return prometheus.send("GET " + path + " HTTP/1.0\r\n\r\n").readAll();
    }
  }

  void advance(Duration time) {
    nanoTime.addAndGet(time.toNanos());
  }

  @Override
  public void close() {
    clients.forEach(RawConnection::close);
    gateway.close();
  }
}
