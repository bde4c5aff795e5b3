package org.quoridor.platform.presence;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.quoridor.platform.replicas.ReplicaChannel;

/**
 * Who is connected, and when the others were last seen. It lives in memory, and no call waits for
 * the database. Replicas tell each other of changes, and after a gap each sends all that it knows.
 */
@Singleton
public class Presence {
  private static final String PREFIX = "presence:";

  private static final Duration SIGHTINGS_SHARED_FOR = Duration.ofMinutes(2);

  private final PresenceTable table = new PresenceTable();

  /** This replica's connections, so that closing one of two tabs changes nothing. */
  private final Map<Visit, Integer> connections = new HashMap<>();

  /** While a replica sends all that it knows: its visits that it has not confirmed yet. */
  private final Map<UUID, Set<Visit>> unconfirmed = new HashMap<>();

  private final ReplicaChannel replicas;
  private final PresenceClock clock;
  private final jakarta.enterprise.event.Event<Changed> observers;
  private volatile Instant since = Instant.MIN;

  Presence(
      ReplicaChannel replicas,
      PresenceClock clock,
      jakarta.enterprise.event.Event<Changed> observers) {
    this.replicas = replicas;
    this.clock = clock;
    this.observers = observers;
  }

  /** Fired when a player has come to a place or left it. Observers must return at once. */
  public record Changed(Visit visit) {}

  /** What a closed connection leaves behind. */
  public enum Departure {
    /** The time at which the player left. */
    ORDINARY,
    /** Nothing about the place, since nobody will ask. */
    FOR_GOOD,
    /** Nothing: it is as if the player had not come. */
    IN_PASSING
  }

  /** The kinds of item that replicas exchange. */
  private enum Item {
    ARRIVED,
    /** The sender holds no connection of the visit any more. */
    RELEASED,
    /** A connection closed at some time, on any replica. */
    LEFT,
    LEFT_FOR_GOOD,
    SEEN,
    ASK_ALL,
    BEGIN_ALL,
    END_ALL
  }

  void start(@Observes StartupEvent event) {
    since = clock.now();
  }

  /** When this replica started. Nothing may be known of what happened before. */
  public Instant since() {
    return since;
  }

  public synchronized void connect(Visit visit) {
    if (connections.merge(visit, 1, Integer::sum) == 1) {
      send(Item.ARRIVED, visit::encode);
      fireIf(table.arrive(replicas.id(), visit), visit);
    }
  }

  /** Ends one {@link #connect}. */
  public synchronized void disconnect(Visit visit, Departure departure) {
    Instant now = clock.now();
    if (departure != Departure.IN_PASSING) {
      Item kind = departure == Departure.FOR_GOOD ? Item.LEFT_FOR_GOOD : Item.LEFT;
      send(kind, () -> visit.encode() + ":" + now.toEpochMilli());
      depart(visit, now, departure == Departure.FOR_GOOD);
    }
    if (connections.compute(
            visit, (key, count) -> count == null || count == 1 ? null : Integer.valueOf(count - 1))
        == null) {
      send(Item.RELEASED, visit::encode);
      fireIf(table.release(replicas.id(), visit), visit);
    }
  }

  /**
   * Records a sign of life other than a connection to this service. Other replicas hear of one a
   * second.
   */
  public synchronized void see(UUID player, Instant at) {
    if (table.of(player).seenAt().getEpochSecond() < at.getEpochSecond()) {
      sendSighting(player, at);
    }
    table.see(player, at);
  }

  public synchronized boolean isAt(Visit visit) {
    return table.isAt(visit);
  }

  /** Empty if the player is at the place, or is not known to have been. */
  public synchronized Optional<Instant> leftAt(Visit visit) {
    return table.leftAt(visit);
  }

  public synchronized Whereabouts of(UUID player) {
    return table.of(player);
  }

  /** The visits in progress, on all replicas. */
  public synchronized List<Visit> visits() {
    return table.visits(any -> true);
  }

  public synchronized List<Visit> visitsOf(Collection<UUID> players) {
    return players.stream().flatMap(table::visitsOf).toList();
  }

  synchronized void on(@Observes ReplicaChannel.News news) {
    news.withPrefix(PREFIX).forEach(item -> apply(news.sender(), item.split(":")));
    if (news.afterGap()) {
      send(Item.ASK_ALL, () -> "");
      sendAll();
    }
  }

  synchronized void on(@Observes ReplicaChannel.ReplicaLost lost) {
    unconfirmed.remove(lost.replica());
    leaveAll(lost.replica(), visitsThrough(lost.replica()));
  }

  private void apply(UUID sender, String[] parts) {
    switch (Item.valueOf(parts[0])) {
      case ARRIVED -> {
        Visit visit = Visit.parse(parts);
        Optional.ofNullable(unconfirmed.get(sender)).ifPresent(visits -> visits.remove(visit));
        fireIf(table.arrive(sender, visit), visit);
      }
      case RELEASED -> fireIf(table.release(sender, Visit.parse(parts)), Visit.parse(parts));
      case LEFT -> depart(Visit.parse(parts), time(parts[3]), false);
      case LEFT_FOR_GOOD -> depart(Visit.parse(parts), time(parts[3]), true);
      case SEEN -> table.see(UUID.fromString(parts[1]), time(parts[2]));
      case ASK_ALL -> sendAll();
      case BEGIN_ALL -> unconfirmed.put(sender, new HashSet<>(visitsThrough(sender)));
      case END_ALL ->
          leaveAll(sender, Objects.requireNonNullElse(unconfirmed.remove(sender), Set.of()));
    }
  }

  private void sendAll() {
    send(Item.BEGIN_ALL, () -> "");
    connections.keySet().forEach(visit -> send(Item.ARRIVED, visit::encode));
    send(Item.END_ALL, () -> "");
    table.forEachDeparture(
        (visit, at) -> send(Item.LEFT, () -> visit.encode() + ":" + at.toEpochMilli()));
    table.forEachSightingAfter(clock.now().minus(SIGHTINGS_SHARED_FOR), this::sendSighting);
  }

  private void sendSighting(UUID player, Instant at) {
    send(Item.SEEN, () -> player + ":" + at.toEpochMilli());
  }

  private void send(Item kind, Supplier<String> values) {
    replicas.send(() -> PREFIX + kind + ":" + values.get());
  }

  private List<Visit> visitsThrough(UUID replica) {
    return table.visits(holders -> holders.contains(replica));
  }

  private void leaveAll(UUID replica, Collection<Visit> visits) {
    Instant now = clock.now();
    for (Visit visit : visits) {
      depart(visit, now, false);
      fireIf(table.release(replica, visit), visit);
    }
  }

  private void depart(Visit visit, Instant at, boolean forGood) {
    boolean news = table.recordDeparture(visit, at);
    if (forGood) {
      table.forgetDeparture(visit);
    }
    fireIf(news && !table.isAt(visit), visit);
  }

  private void fireIf(boolean changed, Visit visit) {
    if (changed) {
      observers.fire(new Changed(visit));
    }
  }

  private static Instant time(String millis) {
    return Instant.ofEpochMilli(Long.parseLong(millis));
  }

  @Scheduled(identity = "old-presence", every = "5m", concurrentExecution = SKIP)
  synchronized void removeOld() {
    table.removeOld(clock.now());
  }
}
