package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;

/**
 * Follows a bot account's socket: answers challenges, and plays each game on a thread of its own.
 */
final class OnlineBot {
  /** Each game's messages. */
  private final Map<String, Mailbox> playing = new ConcurrentHashMap<>();

  private final Set<String> declined = new HashSet<>();
  private final Mailbox offers = new Mailbox();
  private final BotSocket socket;

  /** Has the bot check whether it has played enough. */
  private static final JsonNode NOTHING = MissingNode.getInstance();

  private final AtomicInteger finished = new AtomicInteger();
  private final ServerClient server;
  private final String playerId;
  private final BotCommand options;
  private final @Nullable OpponentSeeker seeker;
  private final Consumer<String> log;

  OnlineBot(ServerClient server, JsonNode account, BotCommand options, Consumer<String> log) {
    this.server = server;
    socket = new BotSocket(server);
    this.options = options;
    this.log = log;
    playerId = account.path("id").asText();
    seeker =
        options.seek == null
            ? null
            : new OpponentSeeker(
                server,
                account.path("username").asText(),
                options.seek,
                options.rules.only != ChallengeRules.Games.CASUAL,
                log);
  }

  /** The socket has a thread of its own, so that a slow answer to an offer holds up no game. */
  void run() {
    AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
    Thread reader =
        new Thread(
            () -> {
              try {
                socket.follow(this::route);
              } catch (RuntimeException fatal) {
                failure.set(fatal);
                offers.add(NOTHING);
              }
            });
    reader.setDaemon(true);
    reader.start();
    while (finished.get() < options.games || !playing.isEmpty()) {
      JsonNode message = offers.take();
      Optional.ofNullable(failure.get())
          .ifPresent(
              fatal -> {
                throw fatal;
              });
      try {
        handle(message);
      } catch (ServerClient.Refused refusal) {
        log.accept(String.valueOf(refusal.getMessage()));
      }
    }
  }

  private void route(JsonNode message) {
    playing.forEach(
        (id, game) -> {
          if (message.path("gameId").asText(id).equals(id)) {
            game.add(message);
          }
        });
    offers.add(message);
  }

  private void handle(JsonNode message) {
    switch (message.path("type").asText()) {
      case "challenge" -> answer(message.path("challenge"));
      case "rematch" -> answerRematch(message.path("status").asText(), message.path("game"));
      case "gameStart" -> playOrDecline(message.path("gameId").asText(), message.path("game"));
      // In case the game's thread has failed.
      case "yourTurn" -> play(message.path("gameId").asText());

      case "tournament" -> rejoinIfPaused(message.path("tournament"));
      case "ready", "ping" -> {
        if (seeker != null && free()) {
          seeker.seek(Instant.now());
        }
      }
      default -> {}
    }
  }

  private boolean free() {
    return playing.isEmpty() && finished.get() < options.games;
  }

  private void answer(JsonNode challenge) {
    if (!challenge.path("status").asText().equals("open")) {
      if (seeker != null) {
        seeker.settled(challenge, Instant.now());
      }
    } else if (!challenge.path("fromId").asText().equals(playerId)) {
      String path = "/challenges/" + challenge.path("id").asText();
      Optional<String> objection =
          objection(
              challenge,
              challenge.path("rated").asBoolean(),
              challenge.path("fromBot").asBoolean());
      if (objection.isPresent()) {
        log.accept("Declining %s: %s.".formatted(challenge.path("from").asText(), objection.get()));
        server.post(path + "/decline", Map.of("reason", objection.get()));
      } else {
        play(server.post(path + "/accept", Map.of()).path("gameId").asText());
      }
    }
  }

  private void answerRematch(String status, JsonNode game) {
    JsonNode offerer = game.path("seats").path(game.path("rematchOffers").path(0).asInt());
    if (status.equals("offered") && !offerer.path("playerId").asText().equals(playerId)) {
      String path = "/games/" + game.path("id").asText() + "/rematch";
      boolean rated = game.path("rematchRated").asBoolean();
      if (objection(game, rated, offerer.path("bot").asBoolean()).isPresent()) {
        server.delete(path);
      } else {
        server.post(path, Map.of("rated", rated));
      }
    }
  }

  private Optional<String> objection(JsonNode terms, boolean rated, boolean fromBot) {
    return options
        .rules
        .objection(terms, rated, fromBot)
        .or(() -> free() ? Optional.empty() : Optional.of("later"));
  }

  private void rejoinIfPaused(JsonNode tournament) {
    if (tournament.path("entry").asText().equals("paused")
        && tournament.path("status").asText().equals("running")) {
      server.post("/tournaments/" + tournament.path("id").asText() + "/join", Map.of());
    }
  }

  /** A daily game, as of a tournament, would keep an engine running for weeks. */
  private void playOrDecline(String id, JsonNode game) {
    if (!ChallengeRules.isDaily(game)) {
      play(id);
    } else if (declined.add(id)) {
      log.accept("Declining the daily game " + id + ".");
      server.post("/games/" + id + "/abort", Map.of());
    }
  }

  private void play(String id) {
    Mailbox messages = new Mailbox();
    if (!declined.contains(id) && playing.putIfAbsent(id, messages) == null) {
      log.accept("Playing " + id + ".");
      Thread thread =
          new Thread(
              () -> {
                try (SupervisedEngine engine = new SupervisedEngine(options.engine, log)) {
                  new OnlineGame(server, socket, engine, log, id, playerId).play(messages);
                  finished.incrementAndGet();
                } catch (OperatorError | ServerClient.Refused failure) {
                  log.accept(String.valueOf(failure.getMessage()));
                } finally {
                  playing.remove(id);
                  offers.add(NOTHING);
                }
              });
      thread.setDaemon(true);
      thread.start();
    }
  }
}
