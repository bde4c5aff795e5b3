package org.quoridor.game.player;

import io.vertx.core.json.JsonObject;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;

/** Stores messages for players' streams, and delivers them once they are committed. */
@Singleton
class NoticeService {
  private final NoticeRepository notices;
  private final PlayerTopicUpdater updater;
  private final Transactions transactions;
  private final ServerClock clock;

  NoticeService(
      NoticeRepository notices,
      PlayerTopicUpdater updater,
      Transactions transactions,
      ServerClock clock) {
    this.notices = notices;
    this.updater = updater;
    this.transactions = transactions;
    this.clock = clock;
  }

  void on(@Observes Event.PlayersNotified event) {
    send(event, false);
  }

  void on(@Observes Event.GameRated event) {
    for (Event.GameRated.Change change : event.changes()) {
      String key = (event.refund() ? "refund:" : "rating:") + event.gameId();
      JsonObject message =
          JsonObject.of(
              "type",
              "rating",
              "gameId",
              event.gameId().toString(),
              "before",
              change.before(),
              "after",
              change.after(),
              "refund",
              event.refund());
      // A refund comes long after its game, when the player may well be away.
      send(notification(List.of(change.playerId()), key, message), event.refund());
    }
  }

  /** Tells the players who are connected now. A repeat with the same key is dropped. */
  void tell(List<UUID> players, String key, JsonObject message) {
    send(notification(players, key, message), false);
  }

  private Event.PlayersNotified notification(List<UUID> players, String key, JsonObject message) {
    return new Event.PlayersNotified(players, key, 1, false, message.encode(), clock.now());
  }

  private void send(Event.PlayersNotified event, boolean keepUntilRead) {
    List<Notice> news = notices.store(event, keepUntilRead);
    transactions.afterCommit(() -> news.forEach(updater::deliver));
  }
}
