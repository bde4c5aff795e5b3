package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.WebSocket;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Reply;

/**
 * Players of tournaments, each with their own stream open. They make their first moves, and one of
 * the two resigns some time later. Use it only on the event loop.
 */
final class TournamentPlayers {
  /** A game's length after its first moves varies by half around this. */
  private static final int GAME_MILLIS = 40_000;

  /** From being told of the end of a game to being told of the next. */
  final Latencies waits = new Latencies();

  private final BenchContext bench;
  private final Random random = new Random(1);
  private final Map<String, Account> byId = new HashMap<>();
  private final Map<String, Long> freeSince = new HashMap<>();
  private final Set<String> playing = new HashSet<>();
  private final List<String> failures = new ArrayList<>();
  private final List<WebSocket> sockets = new ArrayList<>();
  private BiConsumer<Account, JsonObject> pages = (player, message) -> {};
  private Promise<Void> allStarted = Promise.promise();
  private int awaited;

  TournamentPlayers(BenchContext bench) {
    this.bench = bench;
  }

  /** Completes once the stream has said that it is ready. */
  Future<Void> connect(Account player) {
    Promise<Void> ready = Promise.promise();
    byId.put(player.id(), player);
    return bench
        .api
        .playerSocket(bench.stack.url(), player)
        .compose(
            socket -> {
              sockets.add(socket);
              socket.textMessageHandler(
                  text -> {
                    JsonObject message = new JsonObject(text);
                    pages.accept(player, message);
                    switch (message.getString("type")) {
                      case "ready" -> ready.complete();
                      case "gameStart" -> started(player, message.getJsonObject("game"));
                      case "gameFinish" -> freeSince.put(player.id(), System.nanoTime());
                      default -> {
                        // A client ignores the types that it has no use for.
                      }
                    }
                  });
              return ready.future();
            });
  }

  /** Completes once so many more players have been told of a game. Earlier games start no wait. */
  Future<Void> whenTold(int players) {
    freeSince.clear();
    awaited = players;
    allStarted = Promise.promise();
    return allStarted.future();
  }

  /** Subscribes everyone to the tournament, and passes their messages on from now on. */
  Future<Void> openPages(String tournament, BiConsumer<Account, JsonObject> receiver) {
    pages = receiver;
    return Future.all(
            sockets.stream()
                .map(
                    socket ->
                        socket.writeTextMessage(
                            JsonObject.of("type", "subscribe", "tournamentId", tournament)
                                .encode()))
                .toList())
        .mapEmpty();
  }

  List<String> failures() {
    return List.copyOf(failures);
  }

  private void started(Account player, JsonObject game) {
    Optional.ofNullable(freeSince.remove(player.id())).ifPresent(waits::since);
    if (--awaited == 0) {
      allStarted.complete();
    }
    String id = game.getString("id");
    if (playing.add(id)) {
      List<Account> seats =
          game.getJsonArray("seats").stream()
              .map(
                  seat ->
                      Objects.requireNonNull(byId.get(((JsonObject) seat).getString("playerId"))))
              .toList();
      // People take a few seconds to find their board.
      after(
              bench.scaled(2_000 + random.nextInt(6_000)),
              () -> bench.api.move(id, seats.get(0), "e2", 0))
          .compose(
              moved -> after(bench.scaled(2_000), () -> bench.api.move(id, seats.get(1), "e8", 1)))
          .compose(
              moved ->
                  after(
                      (long) (bench.scaled(GAME_MILLIS) * random.nextDouble(0.5, 1.5)),
                      () -> bench.api.resign(id, seats.get(random.nextInt(2)))))
          .onComplete(
              done -> playing.remove(id),
              failure -> failures.add(String.valueOf(failure.getMessage())));
    }
  }

  int gamesInProgress() {
    return playing.size();
  }

  private Future<JsonObject> after(long millis, Supplier<Future<Reply>> request) {
    return bench.api.vertx().timer(millis).compose(due -> bench.api.withRetries(request));
  }
}
