package org.quoridor.system;

import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

/** A player who is logged in to a server. */
public record Person(String id, String name, String password, Http http) {
  public int seatIn(Answer game) {
    return game.json().get("seats").findValuesAsText("playerId").indexOf(id);
  }
}
