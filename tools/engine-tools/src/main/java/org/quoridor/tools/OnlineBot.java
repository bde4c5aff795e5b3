package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;

/**
 * Follows a bot account's stream: answers challenges, and plays each game on a thread of its own.
 */
final class OnlineBot {
  private final Set<String> playing = ConcurrentHashMap.newKeySet();
  private final AtomicInteger finished = new AtomicInteger();
  private final ServerClient server;
  private final String playerId;
  private final BotCommand options;
  private final @Nullable OpponentSeeker seeker;
  private final Consumer<String> log;

  OnlineBot(ServerClient server, JsonNode account, BotCommand options, Consumer<String> log) {
    this.server = server;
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

  void run() {
    server.follow(
        "/stream/events",
        message -> {
          try {
            handle(message);
          } catch (ServerClient.Refused refusal) {
            log.accept(String.valueOf(refusal.getMessage()));
          }
          return finished.get() < options.games || !playing.isEmpty();
        });
  }

  private void handle(JsonNode message) {
    switch (message.path("type").asText()) {
      case "challenge" -> answer(message.path("challenge"));
      case "rematch" -> answerRematch(message.path("status").asText(), message.path("game"));
      case "gameStart" -> play(message.path("game").path("id").asText());
      // In case the game's thread has failed.
      case "yourTurn" -> play(message.path("gameId").asText());
      case "gameFinish" -> finish(message.path("game").path("id").asText());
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

  private void play(String id) {
    if (playing.add(id)) {
      log.accept("Playing " + id + ".");
      Thread thread =
          new Thread(
              () -> {
                try (SupervisedEngine engine = new SupervisedEngine(options.engine, log)) {
                  new OnlineGame(server, engine, log, id, playerId).play();
                  finish(id);
                } catch (OperatorError | ServerClient.Refused failure) {
                  log.accept(String.valueOf(failure.getMessage()));
                } finally {
                  playing.remove(id);
                }
              });
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void finish(String id) {
    if (playing.remove(id)) {
      finished.incrementAndGet();
    }
  }
}
