package org.quoridor.system.browser;

import java.util.List;
import org.quoridor.system.Match;

/** A game at a table, whose first player is in a browser. */
abstract class AtATable extends InBrowser {

  final Match match = server.table("", List.of(server.register(), server.register()));
  final String game = "/game/" + match.id();
  final Visitor player = visitor(desktop()).logIn(match.seats().get(0));

  /** The player's move reaches the server, and the opponent's answer reaches the player. */
  void exchange(Visitor tab, String move, String answer) {
    tab.play(move).sees(".status", "to move");
    match.play(answer);
    tab.seesPawn(0, move).seesPawn(1, answer).sees(".status", "Your turn");
  }
}
