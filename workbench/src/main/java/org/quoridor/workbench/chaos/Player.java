package org.quoridor.workbench.chaos;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.quoridor.engine.Move;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.Reply;
import org.quoridor.workbench.client.Walker;

/** Queues and plays rated games through every fault, retrying as a careful client does. */
final class Player implements Runnable {
  static final Duration THINK = Duration.ofMillis(120);
  static final Duration RETRY = Duration.ofMillis(300);
  private static final double RESIGN_CHANCE = 0.01;
  private static final double CANCEL_CHANCE = 0.1;

  /** Well within the life of an access token. */
  private static final Duration LOGIN_EVERY = Duration.ofMinutes(15);

  private final Api api;
  private final JsonObject credentials;
  private final Transport transport;
  private final Random random;
  private final Testimony testimony;
  private final BooleanSupplier enough;
  private Account me;
  private long loggedInAt = System.nanoTime();

  Player(
      Api api,
      String name,
      Transport transport,
      Random random,
      Testimony testimony,
      BooleanSupplier enough) {
    this.api = api;
    this.transport = transport;
    this.random = random;
    this.testimony = testimony;
    this.enough = enough;
    credentials = JsonObject.of("username", name, "password", Login.randomPassword());
    me = Account.of(api.await(() -> api.post("/auth/register", null, credentials)).expect());
  }

  @Override
  public void run() {
    try {
      while (!enough.getAsBoolean()) {
        if (System.nanoTime() - loggedInAt > LOGIN_EVERY.toNanos()) {
          me = Account.of(insist(() -> api.post("/auth/login", null, credentials)).expect());
          loggedInAt = System.nanoTime();
        }
        findGame().ifPresent(this::play);
      }
    } catch (RuntimeException e) {
      testimony.surprises.add(me.name() + " could not go on: " + e.getMessage());
    }
  }

  private Optional<String> findGame() {
    Reply joined = insist(() -> api.post("/queue/tickets", me, JsonObject.of()));
    if ("already_playing".equals(joined.json().getString("code"))) {
      return Optional.of(joined.json().getString("gameId"));
    }
    JsonObject ticket = joined.expect();
    String path = "/queue/tickets/" + ticket.getString("id");
    boolean cancelled = false;
    while (ticket.getString("status").equals("searching")) {
      if (enough.getAsBoolean() || random.nextDouble() < CANCEL_CHANCE) {
        cancelled = insist(() -> api.delete(path, me)).ok();
      }
      ticket = insist(() -> api.get(path + "?waitSeconds=2", me)).expect();
    }
    if (cancelled && ticket.getString("gameId") != null) {
      testimony.surprises.add(me.name() + " was matched after a cancel had succeeded");
    }
    return Optional.ofNullable(ticket.getString("gameId"));
  }

  private void play(String id) {
    if (transport == Transport.REST) {
      poll(id);
    } else {
      new StreamedGame(api, me, id, transport, random, testimony, this::resigns).play();
    }
  }

  private boolean resigns() {
    return enough.getAsBoolean() || random.nextDouble() < RESIGN_CHANCE;
  }

  private void poll(String id) {
    while (true) {
      JsonObject game = insist(() -> api.get("/games/" + id, me)).expect();
      if (!game.getString("status").equals("playing")) {
        testimony.results.add(Testimony.Result.of(game));
        return;
      }
      int ply = game.getInteger("ply");
      if (resigns()) {
        unlessOver(insist(() -> api.post("/games/" + id + "/resign", me, JsonObject.of())));
      } else if (game.getInteger("turn") == me.seatIn(game)) {
        Move move = Walker.choose(Walker.positionOf(game), random);
        unlessOver(insist(() -> api.move(id, me, move, ply)))
            .ifPresent(
                after -> {
                  testimony.moves.add(new Testimony.Acknowledged(id, ply, move.toString()));
                  testimony.transports.add(transport);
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

  private Reply insist(Supplier<Future<Reply>> request) {
    Reply reply = api.await(request);
    while (reply.passing()) {
      Processes.pause(RETRY);
      reply = api.await(request);
    }
    return reply;
  }
}
