package org.quoridor.game.player;

import io.vertx.core.json.Json;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.replicas.ReplicaChannel;

/** Stores messages for players' streams, and delivers them once they are committed. */
@Singleton
class NoticeService {
  private final NoticeRepository notices;
  private final PlayerTopicUpdater updater;
  private final Transactions transactions;
  private final ServerClock clock;
  private final ReplicaChannel replicas;

  NoticeService(
      NoticeRepository notices,
      PlayerTopicUpdater updater,
      Transactions transactions,
      ServerClock clock,
      ReplicaChannel replicas) {
    this.notices = notices;
    this.updater = updater;
    this.transactions = transactions;
    this.clock = clock;
    this.replicas = replicas;
  }

  void on(@Observes EventBatch batch) {
    List<Notice> all = new ArrayList<>();
    for (Event event : batch.events()) {
      if (event instanceof Event.PlayersNotified sent) {
        sent.players().forEach(player -> all.add(Notice.of(player, sent, clock.now())));
      } else if (event instanceof Event.GameRated game && game.refund()) {
        game.changes().forEach(change -> all.add(refundNotice(game, change)));
      }
    }
    send(all);
  }

  /** A refund comes long after its game, so it is kept for a player who is away. */
  private Notice refundNotice(Event.GameRated game, Event.GameRated.Change change) {
    int correction = Objects.requireNonNullElse(game.correction(), 1);
    StreamMessage message =
        new PlayerMessage.RatingMessage(
            game.gameId().toString(),
            change.before(),
            change.after(),
            true,
            Event.GameRated.restores(correction),
            WireFormat.of(game.category()));
    return notice(change.playerId(), "refund:" + game.gameId() + ":" + correction, message, true);
  }

  /** Tells the players who are connected now. A repeat with the same key is dropped. */
  void tell(List<UUID> players, String key, StreamMessage message) {
    transactions.run(
        () -> send(players.stream().map(player -> notice(player, key, message, false)).toList()));
  }

  /** Like {@link #tell}, and the message waits for a player who is away. */
  void keepFor(UUID player, String key, StreamMessage message) {
    transactions.run(() -> send(List.of(notice(player, key, message, true))));
  }

  private Notice notice(UUID player, String key, StreamMessage message, boolean keepUntilRead) {
    Instant now = clock.now();
    return new Notice(player, key, 1, false, keepUntilRead, Json.encode(message), now, now);
  }

  private void send(List<Notice> all) {
    List<Notice> news = notices.store(all);
    if (!news.isEmpty()) {
      transactions.afterCommit(() -> updater.deliver(news));
      transactions.afterFailedCommit(replicas::reportGap);
    }
  }
}
