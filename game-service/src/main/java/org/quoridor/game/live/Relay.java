package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.Notices;
import org.quoridor.game.presence.Presence;
import org.quoridor.game.store.GameStore;

/** Tells other replicas which games have changed, after the commit and many in one notice. */
@Singleton
class Relay {
  private static final String CHANNEL = "quoridor_games";

  /** Fits a notice, at under 50 bytes each. */
  private static final int ITEMS_PER_NOTICE = 150;

  /** Stands in a version's place for a change of attendance. */
  private static final int ATTENDANCE = 0;

  private final String self = UUID.randomUUID().toString();
  private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final Notices notices;
  private final Presence presence;

  Relay(Notices notices, Presence presence) {
    this.notices = notices;
    this.presence = presence;
  }

  /**
   * What other replicas report: the versions that games have reached, and where attendance changed.
   */
  record News(Map<UUID, Integer> versions, Set<UUID> attendance) {}

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofMinutes(1), "relay", this::send, alarm);
  }

  void on(@Observes GameStore.GameCommitted committed) {
    add(committed.game().id(), committed.game().version());
  }

  void attendanceChanged(Collection<UUID> games) {
    games.forEach(game -> add(game, ATTENDANCE));
  }

  void listen(Consumer<News> listener) {
    notices.listen(CHANNEL, texts -> listener.accept(read(texts)));
  }

  private void add(UUID game, int version) {
    if (!presence.alone()) {
      unsent.add(game + ":" + version);
      alarm.ring();
    }
  }

  private void send() {
    List<String> items = new ArrayList<>(List.of(self));
    if (unsent.drainTo(items, ITEMS_PER_NOTICE) > 0) {
      alarm.ring();
      notices.send(CHANNEL, String.join(" ", items));
    }
  }

  private News read(List<String> texts) {
    News news = new News(new HashMap<>(), new HashSet<>());
    texts.stream()
        .filter(text -> !text.startsWith(self))
        .flatMap(text -> Stream.of(text.split(" ")).skip(1))
        .map(item -> item.split(":"))
        .forEach(
            item -> {
              int version = Integer.parseInt(item[1]);
              if (version == ATTENDANCE) {
                news.attendance().add(UUID.fromString(item[0]));
              } else {
                news.versions().merge(UUID.fromString(item[0]), version, Math::max);
              }
            });
    return news;
  }
}
