package org.quoridor.workbench.chaos;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.Reply;

/** One player's challenges and rematch offers. Each is withdrawn if no game comes of it soon. */
final class GameOffers {
  private static final int POLLS = 10;

  /** Refusals that a race with the other player can cause. */
  private static final Set<String> EXPECTED =
      Set.of("wrong_state", "already_playing", "not_ratable");

  private final Api api;
  private final Account me;
  private final ClientLog clientLog;
  private final Random random;

  GameOffers(Api api, Account me, ClientLog clientLog, Random random) {
    this.api = api;
    this.me = me;
    this.clientLog = clientLog;
    this.random = random;
  }

  /** Offers a rematch of two games in three. The game's id decides, so that both players agree. */
  Optional<String> rematch(String game) {
    int lot = Math.floorMod(game.hashCode(), 3);
    String path = "/games/" + game + "/rematch";
    if (lot == 0
        || unlessRefused(() -> api.post(path, me, JsonObject.of("rated", lot == 1))).isEmpty()) {
      return Optional.empty();
    }
    for (int poll = 0;
        poll < POLLS
            && ask(() -> api.get("/games/" + game, me)).expect().getString("rematchGameId") == null;
        poll++) {
      Processes.pause(Player.RETRY);
    }
    return Optional.ofNullable(ask(() -> api.delete(path, me)).expect().getString("rematchGameId"));
  }

  /** Accepts the partner's challenge, or makes one. If both make one at once, they get one game. */
  Optional<String> challenge(String partner) {
    Optional<String> incoming =
        openChallenges()
            .filter(it -> it.getString("from").equals(partner))
            .map(it -> it.getString("id"))
            .findFirst();
    JsonObject terms = JsonObject.of("username", partner, "rated", random.nextBoolean());
    unlessRefused(
            () ->
                incoming.isPresent()
                    ? api.post("/challenges/" + incoming.get() + "/accept", me, JsonObject.of())
                    : api.post("/challenges", me, terms))
        .ifPresent(challenge -> settle(challenge.getString("id")));
    // A request that got no answer may have made a challenge, or a game, all the same.
    openChallenges()
        .filter(it -> it.getString("from").equals(me.name()))
        .forEach(it -> settle(it.getString("id")));
    return items("/games/current").map(game -> game.getString("id")).findFirst();
  }

  private void settle(String id) {
    String path = "/challenges/" + id;
    Supplier<JsonObject> poll = () -> ask(() -> api.get(path + "?waitSeconds=3", me)).expect();
    JsonObject challenge = poll.get();
    while (challenge.getString("status").equals("open")) {
      if (unlessRefused(() -> api.delete(path, me)).isPresent()) {
        clientLog.challenges.add(List.of(id, "null"));
      }
      challenge = poll.get();
    }
    clientLog.challenges.add(List.of(id, String.valueOf(challenge.getString("gameId"))));
  }

  private Stream<JsonObject> openChallenges() {
    return items("/challenges");
  }

  private Stream<JsonObject> items(String path) {
    return ask(() -> api.get(path, me)).expect().getJsonArray("items").stream()
        .map(JsonObject.class::cast);
  }

  private Optional<JsonObject> unlessRefused(Supplier<Future<Reply>> request) {
    Reply reply = ask(request);
    return !reply.ok() && EXPECTED.contains(reply.json().getString("code", ""))
        ? Optional.empty()
        : Optional.of(reply.expect());
  }

  private Reply ask(Supplier<Future<Reply>> request) {
    return api.awaitAnswer(request, Player.RETRY);
  }
}
