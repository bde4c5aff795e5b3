package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;

/**
 * Many idle players, each with their own stream open. A challenge is timed from when it was due
 * until the challenged player's stream has it.
 */
final class StreamsBench {
  private static final int STREAMS = 10_000;
  private static final int IDLE_SECONDS = 30;
  private static final int WARM_UP_CHALLENGES = 6000;
  private static final int WARM_UP_AT_ONCE = 8;
  private static final int TIMED_CHALLENGES = 2000;
  private static final double PER_SECOND = 50;

  private final BenchContext bench;

  /** What completes when each player is next told of an open challenge, by name. */
  private final Map<String, Promise<Void>> expected = new HashMap<>();

  private int closed;

  StreamsBench(BenchContext bench) {
    this.bench = bench;
  }

  JsonObject run() {
    List<Account> players = bench.players(Math.max(100, bench.scaled(STREAMS)));
    List<URI> gateways = bench.gateways(players.size());
    JsonObject without = idle();
    BenchContext.progress("opening %d streams", players.size());
    bench.load.all(
        players.size(),
        LoadGenerator.AT_ONCE,
        number -> connect(gateways.get(number % gateways.size()), players.get(number)));
    BenchContext.progress("challenging");
    int warmUp = bench.scaled(WARM_UP_CHALLENGES);
    int timed = bench.scaled(TIMED_CHALLENGES);
    bench.load.all(warmUp, WARM_UP_AT_ONCE, number -> challenge(players, number, () -> {}));
    Latencies latencies = new Latencies();
    bench.load.atRate(
        timed,
        PER_SECOND,
        (number, dueAt) -> challenge(players, warmUp + number, () -> latencies.since(dueAt)));
    bench.awaitEvents();
    JsonObject with = idle();
    BenchContext.check(
        bench.api.await(() -> Future.succeededFuture(closed)) == 0, "a stream was closed");
    BenchContext.check(
        bench.api.read("/presence/count", null).getInteger("online") == players.size(),
        "not everyone is shown as online");
    BenchContext.check(
        bench.tables.number("select count(*) from matchmaking.challenges where status = 'DECLINED'")
            == warmUp + timed,
        "a challenge is not stored as declined");
    return JsonObject.of(
        "streams",
        players.size(),
        "gateways",
        gateways.size(),
        "idleWithoutStreams",
        without,
        "idleWithStreams",
        with,
        "challengesPerSecond",
        PER_SECOND,
        "delivery",
        latencies.figures());
  }

  /** The whole server's memory, and its processor time while nobody does anything. */
  private JsonObject idle() {
    BenchContext.progress("idling");
    // The JIT compiler and autovacuum are still busy just after a load.
    Processes.pause(Duration.ofSeconds(bench.scaled(IDLE_SECONDS) / 2));
    long startedAt = System.nanoTime();
    long before = bench.serverCpuMicros();
    Processes.pause(Duration.ofSeconds(bench.scaled(IDLE_SECONDS)));
    double cores = (bench.serverCpuMicros() - before) / 1e6 / BenchContext.secondsSince(startedAt);
    return JsonObject.of(
        "percentOfACore",
        BenchContext.round(100 * cores),
        "serverMegabytes",
        bench.serverMegabytes());
  }

  /** Completes once the stream has said that it is ready. */
  private Future<Void> connect(URI gateway, Account player) {
    Promise<Void> ready = Promise.promise();
    return bench
        .api
        .playerSocket(gateway, player)
        .compose(
            socket -> {
              socket.closeHandler(
                  unused -> {
                    closed++;
                    ready.tryFail("A stream was closed.");
                  });
              socket.textMessageHandler(
                  text -> {
                    JsonObject message = new JsonObject(text);
                    JsonObject challenge = message.getJsonObject("challenge");
                    if (message.getString("type").equals("ready")) {
                      ready.complete();
                    } else if (challenge != null && challenge.getString("status").equals("open")) {
                      Optional.ofNullable(expected.remove(player.name()))
                          .ifPresent(Promise::complete);
                    }
                  });
              return ready.future();
            });
  }

  /** Sends a challenge, and has it declined once it has arrived. */
  private Future<Void> challenge(List<Account> players, int number, Runnable onArrival) {
    Account from = players.get(2 * number % players.size());
    Account to = players.get((2 * number + 1) % players.size());
    Promise<Void> arrived = Promise.promise();
    expected.put(to.name(), arrived);
    arrived.future().onSuccess(told -> onArrival.run());
    return bench
        .api
        .submit("/challenges", from, JsonObject.of("username", to.name(), "rated", true))
        .compose(
            challenge ->
                arrived
                    .future()
                    .timeout(1, TimeUnit.MINUTES)
                    .compose(
                        told ->
                            bench.api.submit(
                                "/challenges/" + challenge.getString("id") + "/decline",
                                to,
                                JsonObject.of())))
        .mapEmpty();
  }
}
