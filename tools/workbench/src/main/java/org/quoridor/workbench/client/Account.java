package org.quoridor.workbench.client;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.stream.IntStream;

/** A player who is logged in. */
public record Account(String id, String name, String token) {
  public static Account of(JsonObject session) {
    JsonObject player = session.getJsonObject("player");
    return new Account(
        player.getString("id"), player.getString("username"), session.getString("accessToken"));
  }

  /** The player's seat in a game, as the API shows one. */
  public int seatIn(JsonObject game) {
    JsonArray seats = game.getJsonArray("seats");
    return IntStream.range(0, seats.size())
        .filter(seat -> id.equals(seats.getJsonObject(seat).getString("playerId")))
        .findFirst()
        .orElseThrow();
  }
}
