package org.quoridor.game.hub;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.platform.db.PostgresNotifications;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Tells the other replicas which topics have changed, many in one notification. NOTIFY is best
 * effort, so each feature also checks its topics against the database.
 */
@Singleton
public class ReplicaNotifier {
  private static final String CHANNEL = "quoridor_topics";

  /** A notification holds 8,000 bytes, and an item is under 64. */
  private static final int ITEMS_PER_NOTIFICATION = 120;

  private final String self = UUID.randomUUID().toString();
  private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
  private final Executor sender;
  private final PostgresNotifications notifications;

  ReplicaNotifier(PostgresNotifications notifications, BackgroundJobs jobs) {
    this.notifications = notifications;
    sender = jobs.executor("replica-notifier");
  }

  /**
   * Fired with the highest version that other replicas have reported for each topic. Observers may
   * block.
   */
  public record TopicsChanged(Map<String, Integer> versions) {
    /** The topics whose name is the prefix and an id, by that id. */
    public Map<UUID, Integer> withPrefix(String prefix) {
      return versions.entrySet().stream()
          .filter(topic -> topic.getKey().startsWith(prefix))
          .collect(
              Collectors.toMap(
                  topic -> UUID.fromString(topic.getKey().substring(prefix.length())),
                  Map.Entry::getValue));
    }
  }

  void start(
      @Observes StartupEvent event, jakarta.enterprise.event.Event<TopicsChanged> observers) {
    notifications.listen(CHANNEL, payloads -> observers.fire(parse(payloads)));
  }

  public void changed(String topic, int version) {
    unsent.add(topic + "=" + version);
    sender.execute(this::send);
  }

  private void send() {
    List<String> items = new ArrayList<>(List.of(self));
    if (unsent.drainTo(items, ITEMS_PER_NOTIFICATION) > 0) {
      notifications.send(CHANNEL, String.join(" ", items));
    }
  }

  private TopicsChanged parse(List<String> payloads) {
    return new TopicsChanged(
        payloads.stream()
            .filter(payload -> !payload.startsWith(self))
            .flatMap(payload -> Stream.of(payload.split(" ")).skip(1))
            .map(item -> item.split("="))
            .collect(
                Collectors.toMap(item -> item[0], item -> Integer.parseInt(item[1]), Math::max)));
  }
}
