package org.quoridor.game.history;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.quoridor.contracts.Event;
import org.quoridor.game.store.GameSearchRepository;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.events.Outbox;

/** Confirms that an abandoned guest can be deleted, unless they have a seat in some game. */
@Singleton
class GuestPruner {
  void on(
      @Observes Event.GuestAbandoned guest,
      GameSearchRepository search,
      PlayerRepository players,
      Outbox outbox) {
    if (!search.anyOf(guest.playerId())) {
      players.deleteGuest(guest.playerId());
      outbox.publishBulk(List.of(new Event.GuestPruned(guest.playerId())));
    }
  }
}
