package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Challenges the other bots that are online, one at a time. */
final class OpponentSeeker {
  private static final Duration ANSWER_WITHIN = Duration.ofSeconds(20);

  /** How long a bot that has refused, or not answered, is left alone. */
  private static final Duration REST = Duration.ofMinutes(5);

  private final Map<String, Instant> restingUntil = new HashMap<>();
  private final ServerClient server;
  private final String ownName;
  private final String clock;
  private final boolean rated;
  private final Consumer<String> log;
  private @Nullable Sent sent;

  private record Sent(String id, String opponent, Instant at) {}

  OpponentSeeker(
      ServerClient server, String ownName, String clock, boolean rated, Consumer<String> log) {
    this.server = server;
    this.ownName = ownName;
    this.clock = clock;
    this.rated = rated;
    this.log = log;
  }

  /** Call it now and then while the bot is free. */
  void seek(Instant now) {
    restingUntil.values().removeIf(now::isAfter);
    Sent waiting = sent;
    if (waiting == null) {
      freeBot().ifPresent(opponent -> challenge(opponent, now));
    } else if (now.isAfter(waiting.at().plus(ANSWER_WITHIN))) {
      sent = null;
      restingUntil.put(waiting.opponent(), now.plus(REST));
      server.delete("/challenges/" + waiting.id());
    }
  }

  /** Takes note of a challenge that is no longer open. */
  void settled(JsonNode challenge, Instant now) {
    if (sent != null && sent.id().equals(challenge.path("id").asText())) {
      if (challenge.path("status").asText().equals("declined")
          && !challenge.path("reason").asText().equals("later")) {
        restingUntil.put(sent.opponent(), now.plus(REST));
      }
      sent = null;
    }
  }

  private Optional<String> freeBot() {
    List<String> free = new ArrayList<>();
    for (JsonNode bot : server.get("/presence/online?pool=bots").path("items")) {
      String name = bot.path("username").asText();
      if (!name.equals(ownName)
          && !bot.path("playing").asBoolean()
          && !restingUntil.containsKey(name)) {
        free.add(name);
      }
    }
    Collections.shuffle(free);
    return free.stream().findFirst();
  }

  private void challenge(String opponent, Instant now) {
    try {
      JsonNode challenge =
          server.post("/challenges", Map.of("username", opponent, "clock", clock, "rated", rated));
      if (challenge.path("status").asText().equals("open")) {
        sent = new Sent(challenge.path("id").asText(), opponent, now);
      }
    } catch (ServerClient.Refused refusal) {
      log.accept("No game with " + opponent + ": " + refusal.getMessage());
      restingUntil.put(opponent, now.plus(REST));
    }
  }
}
