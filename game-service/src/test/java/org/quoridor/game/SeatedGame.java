package org.quoridor.game;

import java.util.List;
import java.util.UUID;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

/** A game, with its players in seat order. */
public record SeatedGame(UUID id, List<User> seats) {
  public static SeatedGame of(String id, List<User> players) {
    List<String> order =
        Http.anonymous().get("/games/" + id).json().get("seats").findValuesAsText("playerId");
    return new SeatedGame(
        UUID.fromString(id),
        order.stream()
            .map(
                seated ->
                    players.stream()
                        .filter(user -> user.id().toString().equals(seated))
                        .findFirst()
                        .orElse(null))
            .toList());
  }

  public String path() {
    return "/games/" + id;
  }

  public Http seat(int seat) {
    return seats.get(seat).http();
  }

  public Answer get() {
    return Http.anonymous().get(path()).is(200);
  }

  public Answer move(int seat, String move) {
    return seat(seat).post(path() + "/moves", "{'move': '" + move + "'}");
  }

  public Answer move(int seat, String move, int ply) {
    return seat(seat).post(path() + "/moves", "{'move': '%s', 'ply': %d}".formatted(move, ply));
  }

  /** Posts to a route that needs no body, such as {@code resign}. */
  public Answer act(int seat, String action) {
    return seat(seat).post(path() + "/" + action);
  }

  /** Plays the moves, which have spaces between them, each by the seat whose turn it is. */
  public SeatedGame play(String moves) {
    Answer game = get();
    for (String move : moves.split(" ")) {
      game = move(Integer.parseInt(game.text("/turn")), move).is(200);
    }
    return this;
  }
}
