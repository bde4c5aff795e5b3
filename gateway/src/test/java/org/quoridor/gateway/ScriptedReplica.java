package org.quoridor.gateway;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** A replica that answers the gateway's probes, and hands any other request to the test. */
final class ScriptedReplica implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
  private final List<RawConnection> connections = new CopyOnWriteArrayList<>();
  private final BlockingQueue<RawConnection> requests = new LinkedBlockingQueue<>();
  private final AtomicInteger probes = new AtomicInteger();
  private volatile String probeAnswer = head(200);

  ScriptedReplica() throws IOException {
    inBackground(
        () -> {
          while (true) {
            RawConnection connection = new RawConnection(listener.accept());
            connections.add(connection);
            inBackground(() -> serve(connection));
          }
        });
  }

  private interface Work {
    void run() throws IOException;
  }

  private static void inBackground(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException closed) {
                // That is how each of these threads ends.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  /** A whole answer without a body. */
  static String head(int status) {
    return "HTTP/1.1 " + status + " Status\r\nContent-Length: 0\r\n\r\n";
  }

  private void serve(RawConnection connection) throws IOException {
    while (connection.readHead().startsWith("GET /q/health/ready")) {
      connection.send(probeAnswer);
      probes.incrementAndGet();
    }
    requests.add(connection);
  }

  URI address() {
    return URI.create("http://127.0.0.1:" + listener.getLocalPort());
  }

  /** The connection of the next request, whose head has been read. */
  RawConnection nextRequest() throws InterruptedException {
    return Objects.requireNonNull(requests.poll(1, TimeUnit.MINUTES), "No request came");
  }

  void answerProbesWith(int status) {
    probeAnswer = head(status);
  }

  void hang() {
    probeAnswer = "";
  }

  /** Returns once the gateway has been through several rounds of probes and of deadlines. */
  void awaitProbes() {
    int before = probes.get();
    GatewayFixture.eventually(() -> probes.get() > before + 5);
  }

  @Override
  public void close() throws IOException {
    listener.close();
    connections.forEach(RawConnection::close);
  }
}
