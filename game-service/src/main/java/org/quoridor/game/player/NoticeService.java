package org.quoridor.game.player;

import io.vertx.core.json.JsonObject;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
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

  void on(@Observes EventBatch batch) {
    List<Notice> all = new ArrayList<>();
    for (Event event : batch.events()) {
      if (event instanceof Event.PlayersNotified sent) {
        sent.players()
            .forEach(
                player ->
                    all.add(
                        new Notice(
                            player,
                            sent.key(),
                            sent.version(),
                            sent.open(),
                            false,
                            sent.message(),
                            sent.at(),
                            clock.now())));
      } else if (event instanceof Event.GameRated game) {
        game.changes().forEach(change -> all.add(ratingNotice(game, change)));
      }
    }
    send(all);
  }

  private Notice ratingNotice(Event.GameRated game, Event.GameRated.Change change) {
    int correction = Objects.requireNonNullElse(game.correction(), 1);
    boolean restored = game.refund() && Event.GameRated.restores(correction);
    String key =
        game.refund() ? "refund:" + game.gameId() + ":" + correction : "rating:" + game.gameId();
    JsonObject message =
        JsonObject.of(
            "type",
            "rating",
            "gameId",
            game.gameId().toString(),
            "before",
            change.before(),
            "after",
            change.after(),
            "refund",
            game.refund(),
            "restored",
            restored);
    // A refund comes long after its game, when the player may well be away.
    return notice(change.playerId(), key, message, game.refund());
  }

  /** Tells the players who are connected now. A repeat with the same key is dropped. */
  void tell(List<UUID> players, String key, JsonObject message) {
    send(players.stream().map(player -> notice(player, key, message, false)).toList());
  }

  private Notice notice(UUID player, String key, JsonObject message, boolean keepUntilRead) {
    Instant now = clock.now();
    return new Notice(player, key, 1, false, keepUntilRead, message.encode(), now, now);
  }

  private void send(List<Notice> all) {
    List<Notice> news = notices.store(all);
    transactions.afterCommit(() -> news.forEach(updater::deliver));
  }
}
