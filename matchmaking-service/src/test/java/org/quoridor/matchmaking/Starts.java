package org.quoridor.matchmaking;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.testing.Events;
import org.quoridor.testing.TestClock;

/** Answers a proposal as game-service does when it has made the game. */
@Singleton
public class Starts {
  @Inject Events events;
  @Inject TestClock clock;

  public Event.GameStarted of(UUID game) {
    Event.GameProposed proposal =
        events.sentTo("game", Event.GameProposed.class, it -> it.gameId().equals(game)).get(0);
    Pace pace = Pace.of(proposal.clock());
    return new Event.GameStarted(
        game,
        proposal.source(),
        pace,
        proposal.players().stream().map(Player::id).toList(),
        pace == Pace.LIVE,
        clock.now());
  }
}
