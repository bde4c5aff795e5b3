package org.quoridor.workbench.chaos;

import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/**
 * A group of players who play one tournament after another, of each kind in turn. The first of them
 * organises.
 */
record TournamentSeries(
    List<JsonObject> kinds,
    List<Player> players,
    Executor threads,
    ClientLog clientLog,
    BooleanSupplier stopRequested)
    implements Runnable {
  static final JsonObject ARENA =
      JsonObject.of(
          "name", "Chaos", "system", "arena", "minutes", 1, "rated", true, "startsInSeconds", 1);
  static final JsonObject SWISS =
      JsonObject.of(
          "name",
          "Chaos",
          "system",
          "swiss",
          "rounds",
          3,
          "roundBreakSeconds",
          0,
          "rated",
          true,
          "startsInSeconds",
          3);

  static final JsonObject ROUND_ROBIN =
      JsonObject.of(
          "name",
          "Chaos",
          "system",
          "roundRobin",
          "roundBreakSeconds",
          0,
          "rated",
          true,
          "startsInSeconds",
          3);

  @Override
  public void run() {
    try {
      for (int held = 0; !stopRequested.getAsBoolean(); held++) {
        String id = players.get(0).organise(kinds.get(held % kinds.size()));
        CompletableFuture.allOf(
                players.stream()
                    .map(
                        player ->
                            CompletableFuture.runAsync(() -> player.playTournament(id), threads))
                    .toArray(CompletableFuture<?>[]::new))
            .join();
      }
    } catch (RuntimeException e) {
      clientLog.unexpected.add("a tournament could not go on: " + e);
    }
  }
}
