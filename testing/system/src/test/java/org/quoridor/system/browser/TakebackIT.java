package org.quoridor.system.browser;

import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;

class TakebackIT extends InBrowser {
  @Test
  void againstABotAMoveGoesAtOnceAndCanBePlayedAgain() {
    Visitor player = visitor(phone()).open("/");
    player
        .options("bot")
        .choose("seat", "1")
        .begin()
        .awaitTurn()
        .tap("e2")
        .seesPawn(0, "e2")
        .awaitTurn();

    player.press("Take back").seesMoves().sees("#toast", "taken back");

    player.awaitTurn().tap("e2").seesPawn(0, "e2").awaitTurn().sees(".moves", "e2");
  }

  @Test
  void aFriendDeclinesOneRequestAndAllowsTheNext() {
    Match match = table(2, "");
    Visitor asker = seated(match, 0, desktop());
    Visitor friend = seated(match, 1, desktop());

    asker.play("e2").press("Take back");
    friend.sees(".status", "asks to take a move back").press("Decline");
    asker.sees(".status", "The takeback was declined");
    friend.play("e8");
    asker.play("a1h").sees(".status", "to move").press("Take back");
    friend.press("Allow").seesMoves("e2", "e8").seesNo(".wall");

    asker.sees(".near", "Walls: 10").play("e3");
    friend.seesMoves("e2", "e8", "e3");
  }

  @Test
  void aRatedGameOffersNone() {
    Match match = server.ratedGame();
    match.play("e2", "e8");

    seated(match, 0, desktop()).sees(".actions", "Resign").seesNo("button:text-is('Take back')");
  }
}
