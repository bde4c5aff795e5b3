package org.quoridor.system;

import io.vertx.core.json.JsonObject;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.workbench.client.SimpleBot;

/** A game that has started, with its players in seat order. */
public record Match(String id, List<Person> seats) {
  public static Match of(String id, List<Person> players) {
    Answer game = players.get(0).http().get("/games/" + id).has("/status", "playing");
    return new Match(
        id,
        players.stream().sorted(Comparator.comparingInt(player -> player.seatIn(game))).toList());
  }

  public String path() {
    return "/games/" + id;
  }

  public Http seat(int seat) {
    return seats.get(seat).http();
  }

  public Answer get() {
    return seat(0).get(path()).is(200);
  }

  /** Plays moves, each by the seat whose turn it is. */
  public Answer play(String... moves) {
    Answer game = get();
    for (String move : moves) {
      game = move(game, move);
    }
    return game;
  }

  public Answer playToTheEnd(Random random) {
    Answer game = get();
    while (game.text("/status").equals("playing")) {
      game =
          move(
              game,
              SimpleBot.choose(
                      SimpleBot.positionOf(new JsonObject(game.response().asString())), random)
                  .toString());
    }
    return game;
  }

  private Answer move(Answer game, String move) {
    return seat(Integer.parseInt(game.text("/turn")))
        .post(path() + "/moves", "{'move': '%s', 'ply': %s}".formatted(move, game.text("/ply")))
        .is(200);
  }
}
