package org.quoridor.workbench.chaos;

import io.vertx.core.Future;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.Reply;
import org.quoridor.workbench.client.SimpleBot;

/** Queues, challenges and plays through every fault, retrying as a careful client does. */
final class Player implements Runnable {
  static final Duration THINK = Duration.ofMillis(120);
  static final Duration RETRY = Duration.ofMillis(300);
  private static final double RESIGN_CHANCE = 0.01;
  private static final double CANCEL_CHANCE = 0.1;
  private static final double QUEUE_CHANCE = 0.2;

  private final Api api;
  private final RenewedLogin login;
  private final Transport transport;
  private final @Nullable String partner;
  private final Random random;
  private final ClientLog clientLog;
  private final BooleanSupplier stopRequested;
  private final PlayerSocket socket;
  private Account me;

  /** A player with a partner also challenges them, and offers rematches. */
  Player(
      Api api,
      String name,
      @Nullable String partner,
      Transport transport,
      Random random,
      ClientLog clientLog,
      BooleanSupplier stopRequested) {
    this.api = api;
    this.partner = partner;
    this.transport = transport;
    this.random = random;
    this.clientLog = clientLog;
    this.stopRequested = stopRequested;
    login = new RenewedLogin(api, name);
    me = login.account();
    socket = new PlayerSocket(api, () -> me, random, clientLog);
  }

  @Override
  public void run() {
    try {
      Optional<String> game = Optional.empty();
      while (!stopRequested.getAsBoolean()) {
        renewLogin();
        game = nextGame(game);
        game.ifPresent(this::play);
      }
    } catch (RuntimeException e) {
      clientLog.unexpected.add(me.name() + " could not go on: " + e);
    }
  }

  private void renewLogin() {
    Account current = login.account();
    if (!current.equals(me)) {
      me = current;
      socket.close();
    }
  }

  /**
   * Keeps the player in the tournament, and plays its games, until it is over. At the end of the
   * run they leave an arena.
   */
  void playTournament(String id) {
    String path = "/tournaments/" + id;
    boolean over = false;
    while (!over) {
      renewLogin();
      JsonObject tournament = withRetries(() -> api.get(path, me)).expect();
      over = Set.of("finished", "cancelled").contains(tournament.getString("status"));
      if (!over && tournament.getString("entry") == null && !stopRequested.getAsBoolean()) {
        withRetries(() -> api.post(path + "/join", me, JsonObject.of()));
      }
      if (!over && stopRequested.getAsBoolean() && tournament.getString("system").equals("arena")) {
        withRetries(() -> api.post(path + "/withdraw", me, JsonObject.of())).expect();
        over =
            withRetries(() -> api.get(path + "/pairings?player=" + me.id(), me))
                .expect()
                .getJsonArray("items")
                .stream()
                .map(JsonObject.class::cast)
                .noneMatch(
                    pairing -> Set.of("starting", "playing").contains(pairing.getString("status")));
      }
      Processes.pause(RETRY);
      withRetries(() -> api.get("/games/current", me))
          .expect()
          .getJsonArray("items")
          .forEach(game -> play(((JsonObject) game).getString("id")));
    }
  }

  /**
   * The player's tournament that is not over, or else a new one. A request without an answer may
   * have made one.
   */
  String organise(JsonObject terms) {
    return organise(api, me, terms);
  }

  static String organise(Api api, Account me, JsonObject terms) {
    while (true) {
      JsonArray open =
          api.awaitAnswer(() -> api.get("/tournaments/mine", me), RETRY)
              .expect()
              .getJsonArray("items");
      if (!open.isEmpty()) {
        return open.getJsonObject(0).getString("id");
      }
      api.await(() -> api.post("/tournaments", me, terms));
    }
  }

  private Optional<String> nextGame(Optional<String> last) {
    if (partner == null) {
      return queue();
    }
    GameOffers offers = new GameOffers(api, me, clientLog, random);
    return last.flatMap(offers::rematch)
        .or(() -> random.nextDouble() < QUEUE_CHANCE ? queue() : offers.challenge(partner));
  }

  private Optional<String> queue() {
    if (transport == Transport.ONE_SOCKET) {
      return socket.seek(stopRequested);
    }
    Reply joined = withRetries(() -> api.post("/queue/tickets", me, JsonObject.of()));
    if ("already_playing".equals(joined.json().getString("code"))) {
      return Optional.of(joined.json().getString("gameId"));
    }
    JsonObject ticket = joined.expect();
    String path = "/queue/tickets/" + ticket.getString("id");
    boolean cancelled = false;
    while (ticket.getString("status").equals("searching")) {
      if (stopRequested.getAsBoolean() || random.nextDouble() < CANCEL_CHANCE) {
        cancelled = withRetries(() -> api.delete(path, me)).ok();
      }
      ticket = withRetries(() -> api.get(path + "?waitSeconds=2", me)).expect();
    }
    if (cancelled && ticket.getString("gameId") != null) {
      clientLog.unexpected.add(me.name() + " was matched after a cancel had succeeded");
    }
    return Optional.ofNullable(ticket.getString("gameId"));
  }

  private void play(String id) {
    if (transport == Transport.REST) {
      poll(id);
    } else {
      new StreamedGame(api, me, id, transport, random, clientLog, this::resigns).play(socket);
    }
  }

  /** Resigning before one's first move would lead to a cooldown. */
  private boolean resigns(int ply) {
    return stopRequested.getAsBoolean() || (ply >= 2 && random.nextDouble() < RESIGN_CHANCE);
  }

  private void poll(String id) {
    while (true) {
      JsonObject game = withRetries(() -> api.get("/games/" + id, me)).expect();
      if (!game.getString("status").equals("playing")) {
        clientLog.results.add(ClientLog.Result.of(game));
        return;
      }
      int ply = game.getInteger("ply");
      if (resigns(ply)) {
        unlessOver(withRetries(() -> api.resign(id, me)));
      } else if (game.getInteger("turn") == me.seatIn(game)) {
        Move move = SimpleBot.choose(SimpleBot.positionOf(game), random);
        unlessOver(withRetries(() -> api.move(id, me, move, ply)))
            .ifPresent(
                after -> {
                  clientLog.moves.add(new ClientLog.Acknowledged(id, ply, move.toString()));
                  clientLog.transports.add(transport);
                });
      }
      Processes.pause(THINK);
    }
  }

  private static Optional<JsonObject> unlessOver(Reply reply) {
    return "game_over".equals(reply.json().getString("code"))
        ? Optional.empty()
        : Optional.of(reply.expect());
  }

  private Reply withRetries(Supplier<Future<Reply>> request) {
    return api.awaitAnswer(request, RETRY);
  }
}
