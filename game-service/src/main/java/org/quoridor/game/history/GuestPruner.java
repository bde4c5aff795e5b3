package org.quoridor.game.history;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.quoridor.common.events.Event;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.game.store.GameSearch;

/** Lets an abandoned guest be deleted, unless a game needs their name. */
@Singleton
class GuestPruner {
  void on(
      @Observes Event.GuestAbandoned guest,
      GameSearch search,
      PlayerDirectory players,
      Outbox outbox) {
    if (!search.anyOf(guest.playerId())) {
      players.forgetGuest(guest.playerId());
      outbox.publishBulk(List.of(new Event.GuestPruned(guest.playerId())));
    }
  }
}
