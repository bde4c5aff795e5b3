package org.quoridor.workbench.bench;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.JsonObject;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;

/**
 * Reminds all the players of a tournament by Web Push, and times other people's moves before,
 * meanwhile and after.
 */
final class PushBench {
  private static final int PLAYERS = 4000;
  private static final int RECEIVER_MILLIS = 200;
  private static final int SET_UP_SECONDS = 30;

  /** How long before a start that is near its players are reminded. */
  private static final Duration REMINDER = Duration.ofMinutes(2);

  private final Set<String> reached = ConcurrentHashMap.newKeySet();
  private final BenchContext bench;
  private final int port;
  private volatile long lastAnswerAt;

  /** Takes the port on loopback to which the server may push. */
  PushBench(BenchContext bench, int port) {
    this.bench = bench;
    this.port = port;
  }

  JsonObject run() {
    bench.api.await(
        () ->
            bench
                .api
                .vertx()
                .createHttpServer()
                .requestHandler(this::receive)
                .listen(port, "127.0.0.1"));
    List<Account> players = bench.players(bench.scaled(PLAYERS));
    Account admin = bench.admin();
    String path = subscribeAndJoin(admin, players);
    JsonObject before = TimedMoves.timeOnce(bench);
    // Moving the start tells every player of that, so the reminder falls due only after it has
    // settled.
    Duration setUp = Duration.ofSeconds(bench.scaled(SET_UP_SECONDS));
    long startedAt = System.nanoTime() + setUp.toNanos();
    JsonObject start = JsonObject.of("startsAt", startIn(REMINDER.plus(setUp)));
    bench.api.await(() -> bench.api.patch(path, admin, start)).expect();
    TimedMoves games = new TimedMoves(bench);
    long early = startedAt - System.nanoTime();
    BenchContext.check(
        early > 0 || players.size() < PLAYERS, "the reminder came before the games were ready");
    Processes.pause(Duration.ofNanos(Math.max(0, early)));
    BenchContext.progress("reminding %d players", players.size());
    JsonObject meanwhile = games.time();
    Processes.await(
        Duration.ofMinutes(5), Duration.ofMillis(200), () -> reached.size() == players.size());
    BenchContext.check(
        reached.size() == players.size(), "only " + reached.size() + " players were reached");
    games.verifyAndClose();
    games.resignAll();
    bench.api.await(() -> bench.api.submit(path + "/cancel", admin, JsonObject.of()));
    bench.awaitEvents();
    return JsonObject.of(
        "pushes",
        reached.size(),
        "allSentAfterSeconds",
        BenchContext.round((lastAnswerAt - startedAt) / 1e9),
        "movesBefore",
        before,
        "movesMeanwhile",
        meanwhile,
        "movesAfter",
        TimedMoves.timeOnce(bench));
  }

  /** Returns the path of a tournament that is far from its start. */
  private String subscribeAndJoin(Account admin, List<Account> players) {
    String path =
        "/tournaments/"
            + bench
                .api
                .await(
                    () ->
                        bench.api.submit(
                            "/tournaments",
                            admin,
                            JsonObject.of(
                                "name",
                                "Cup",
                                "system",
                                "arena",
                                "minutes",
                                30,
                                "startsAt",
                                startIn(Duration.ofDays(1)))))
                .getString("id");
    BenchContext.progress("subscribing and joining");
    JsonObject keys = browserKeys();
    bench.load.each(
        players,
        player ->
            bench
                .api
                .put(
                    "/notifications/push",
                    player,
                    JsonObject.of(
                        "endpoint", "http://127.0.0.1:" + port + "/" + player.id(), "keys", keys))
                .compose(reply -> bench.api.submit(path + "/join", player, JsonObject.of())));
    bench.awaitEvents();

    return path;
  }

  private void receive(HttpServerRequest request) {
    request
        .body()
        .compose(body -> bench.api.vertx().timer(RECEIVER_MILLIS))
        .onSuccess(
            waited -> {
              request.response().setStatusCode(201).end();
              lastAnswerAt = System.nanoTime();
              reached.add(request.path());
            });
  }

  private static String startIn(Duration time) {
    return Instant.now().plus(time).toString();
  }

  /** All share one, which saves the server nothing: it makes a new key of its own for each push. */
  private static JsonObject browserKeys() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(256);
      byte[] encoded = generator.generateKeyPair().getPublic().getEncoded();
      return JsonObject.of(
          "p256dh",
          Arrays.copyOfRange(encoded, encoded.length - 65, encoded.length),
          "auth",
          new SecureRandom().generateSeed(16));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
