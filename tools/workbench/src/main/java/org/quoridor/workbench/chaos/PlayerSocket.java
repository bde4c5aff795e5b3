package org.quoridor.workbench.chaos;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.GameStream;

/** A player's one socket, kept from game to game, and their searches on it. */
final class PlayerSocket {
  private static final double CANCEL_CHANCE = 0.1;
  private static final Duration POLL = Duration.ofSeconds(2);
  private static final Set<String> EXPECTED_ERRORS = Set.of("unavailable", "already_matched");

  private final Set<String> settledTickets = new HashSet<>();
  private final Api api;
  private final Supplier<Account> me;
  private final Random random;
  private final ClientLog clientLog;
  private @Nullable GameStream stream;

  PlayerSocket(Api api, Supplier<Account> me, Random random, ClientLog clientLog) {
    this.api = api;
    this.me = me;
    this.random = random;
    this.clientLog = clientLog;
  }

  /** Connects if need be, for as long as that takes. */
  GameStream open() {
    while (stream == null) {
      stream = GameStream.oneSocket(api, me.get()).orElse(null);
      if (stream == null) {
        Processes.pause(Player.RETRY);
      }
    }
    return stream;
  }

  void close() {
    if (stream != null) {
      stream.close();
      stream = null;
    }
  }

  /**
   * Seeks until a game comes, or the search has been cancelled. As a browser does, it asks about
   * its ticket after a reconnect.
   */
  Optional<String> seek(BooleanSupplier stopRequested) {
    while (open().poll(Duration.ZERO).filter(this::stillOpen).isPresent()) {
      // What is left of earlier games is of no use.
    }
    String ticket = null;
    boolean seekDue = true;
    while (true) {
      if (seekDue && ticket == null) {
        open().send(JsonObject.of("type", "seek", "ref", "seek"));
      }
      seekDue = false;
      JsonObject message = open().poll(POLL).orElse(JsonObject.of("type", "silence"));
      JsonObject news = message.getJsonObject("ticket");
      if (!stillOpen(message)) {
        seekDue = true;
        news = ticket == null ? null : askAbout(ticket);
      } else if (message.containsKey("ref")
          && "already_playing".equals(message.getString("code"))) {
        return Optional.of(message.getString("gameId"));
      } else if (message.containsKey("ref")) {
        expect(message);
        seekDue = true;
      }
      if (news != null && !settledTickets.contains(news.getString("id"))) {
        if (news.getString("status").equals("searching")) {
          ticket = news.getString("id");
        } else if (news.getString("id").equals(ticket)) {
          settledTickets.add(news.getString("id"));
          return Optional.ofNullable(news.getString("gameId"));
        } else if (ticket == null
            && news.getString("gameId") != null
            && isOn(news.getString("gameId"))) {
          settledTickets.add(news.getString("id"));
          return Optional.of(news.getString("gameId"));
        } else {
          seekDue = true;
        }
      }
      if (ticket != null && (stopRequested.getAsBoolean() || random.nextDouble() < CANCEL_CHANCE)) {
        open().send(JsonObject.of("type", "cancelSeek", "ticketId", ticket));
      }
    }
  }

  private boolean stillOpen(JsonObject message) {
    boolean closed = message.getString("type").equals("closed");
    if (closed) {
      clientLog.reconnects.incrementAndGet();
      close();
    }
    return !closed;
  }

  private JsonObject askAbout(String ticket) {
    // The new socket's replay comes first, so that no change falls between it and the answer.
    while (open()
        .poll(POLL)
        .filter(this::stillOpen)
        .filter(message -> message.getString("type").equals("ready"))
        .isEmpty()) {
      // The answer covers what the replay says.
    }
    return api.awaitAnswer(() -> api.get("/queue/tickets/" + ticket, me.get()), Player.RETRY)
        .expect();
  }

  private boolean isOn(String game) {
    return api.awaitAnswer(() -> api.get("/games/" + game, me.get()), Player.RETRY)
        .expect()
        .getString("status")
        .equals("playing");
  }

  private void expect(JsonObject error) {
    if (!EXPECTED_ERRORS.contains(error.getString("code"))) {
      clientLog.unexpected.add(me.get().name() + ", seeking on the socket: " + error);
    }
    Processes.pause(Player.RETRY);
  }
}
