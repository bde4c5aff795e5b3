package org.quoridor.gateway;

import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.RequestOptions;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** One service's replicas, with their health probes and round-robin selection. */
final class Upstream {
  static final Duration PROBE_EVERY = Duration.ofMillis(250);

  /** A replica that is only busy still answers its probe within this. */
  private static final Duration PROBE_TIMEOUT = Duration.ofSeconds(3);

  /**
   * A lone replica that is ready is probed only at every so many ticks, since no other could take
   * over.
   */
  private static final int TICKS_WHEN_ALONE = 4;

  /** The same while it gets no requests. */
  private static final int TICKS_WHEN_UNUSED = 20;

  final Service service;
  private final List<Replica> replicas;
  private final AtomicInteger turn = new AtomicInteger();
  private int ticks;
  private int turnAtLastProbe;

  /** A request to one replica that has yet to be sent. */
  record Call(HttpClientRequest request, BooleanSupplier replicaHangs) {}

  private static final class Replica {
    final URI address;
    final ReplicaHealth health = new ReplicaHealth();
    boolean probing;

    Replica(URI address) {
      this.address = address;
    }

    RequestOptions options() {
      return new RequestOptions().setHost(address.getHost()).setPort(address.getPort());
    }
  }

  Upstream(Service service, List<URI> addresses) {
    this.service = service;
    this.replicas = addresses.stream().map(Replica::new).toList();
  }

  int size() {
    return replicas.size();
  }

  int readyCount() {
    return (int) replicas.stream().filter(replica -> replica.health.ready()).count();
  }

  /** Call it once in each {@link #PROBE_EVERY}, and probe if it is true. */
  boolean takeDueProbe() {
    int due = turn.get() == turnAtLastProbe ? TICKS_WHEN_UNUSED : TICKS_WHEN_ALONE;
    if (size() == 1 && readyCount() == 1 && ++ticks < due) {
      return false;
    }
    ticks = 0;
    turnAtLastProbe = turn.get();
    return true;
  }

  void probe(HttpClient client) {
    for (Replica replica : replicas) {
      if (!replica.probing) {
        replica.probing = true;
        // The address may be a load balancer's, so a failed probe is retried on a new connection.
        status(client, replica)
            .compose(
                first -> first == 200 ? Future.succeededFuture(first) : status(client, replica))
            .onComplete(status -> record(replica, status));
      }
    }
  }

  private void record(Replica replica, AsyncResult<Integer> status) {
    boolean wasHung = replica.health.hung();
    replica.health.probed(
        status,
        replicas.stream().anyMatch(other -> !other.equals(replica) && other.health.ready()));
    if (replica.health.hung() && !wasHung) {
      System.out.printf(
          "%s at %s cannot serve, so the gateway is closing its connections.%n",
          service, replica.address);
    }

    replica.probing = false;
  }

  /** Opens a request to the next ready replica, skipping any that refuses the connection. */
  Future<Call> connect(HttpClient client) {
    return connect(client, turn.getAndIncrement(), replicas.size());
  }

  private static Future<Integer> status(HttpClient client, Replica replica) {
    return client
        .request(
            replica.options().setURI("/q/health/ready").setIdleTimeout(PROBE_TIMEOUT.toMillis()))
        .compose(
            request ->
                request
                    .send()
                    .compose(
                        answer ->
                            answer.statusCode() == 200
                                ? answer.end().map(200)
                                : answer
                                    .exceptionHandler(closing -> {})
                                    .request()
                                    .connection()
                                    .close()
                                    .map(answer.statusCode())));
  }

  private Future<Call> connect(HttpClient client, int first, int candidates) {
    if (candidates == 0) {
      return Future.failedFuture(service + " has no replica that is ready");
    }
    Replica replica = replicas.get(Math.floorMod(first, replicas.size()));
    return replica.health.ready()
        ? client
            .request(replica.options())
            .map(
                request -> {
                  request
                      .response()
                      .onSuccess(answer -> replica.health.answered(answer.statusCode()));
                  return new Call(request, replica.health::hung);
                })
            .recover(refused -> connect(client, first + 1, candidates - 1))
        : connect(client, first + 1, candidates - 1);
  }
}
