package org.quoridor.platform.presence;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Who is connected where, through which replicas, and when they were last seen. It is not
 * thread-safe.
 */
final class PresenceTable {
  /** Longer than the silence after which any game can be claimed. */
  private static final Duration PLACE_KEPT_FOR = Duration.ofHours(1);

  /** Longer than a table can wait. */
  private static final Duration PLAYER_KEPT_FOR = Duration.ofHours(25);

  private final Map<UUID, Entry> players = new HashMap<>();

  private static final class Entry {
    /** The replicas that hold each place. No set is empty. */
    final Map<UUID, Set<UUID>> connected = new HashMap<>(2);

    final Map<UUID, Instant> leftAt = new HashMap<>(2);
    Instant closedAt = Instant.MIN;
    Instant seenAt = Instant.MIN;
  }

  /** Returns whether the player was not at the place before. */
  boolean arrive(UUID replica, Visit visit) {
    Entry entry = entry(visit.player());
    Set<UUID> replicas = entry.connected.computeIfAbsent(visit.place(), place -> new HashSet<>(2));
    return replicas.add(replica) && replicas.size() == 1;
  }

  /** Returns whether that was the player's last connection to the place. */
  boolean release(UUID replica, Visit visit) {
    Map<UUID, Set<UUID>> connected = entry(visit.player()).connected;
    Set<UUID> replicas = connected.get(visit.place());
    return replicas != null
        && replicas.remove(replica)
        && replicas.isEmpty()
        && connected.remove(visit.place()) != null;
  }

  /** Records that a connection closed, and returns whether that is the latest known. */
  boolean recordDeparture(Visit visit, Instant at) {
    Entry entry = entry(visit.player());
    entry.closedAt = later(entry.closedAt, at);
    Instant before = entry.leftAt.get(visit.place());
    entry.leftAt.merge(visit.place(), at, PresenceTable::later);
    return before == null || before.isBefore(at);
  }

  void forgetDeparture(Visit visit) {
    entry(visit.player()).leftAt.remove(visit.place());
  }

  void see(UUID player, Instant at) {
    Entry entry = entry(player);
    entry.seenAt = later(entry.seenAt, at);
  }

  boolean isAt(Visit visit) {
    Entry entry = players.get(visit.player());
    return entry != null && entry.connected.containsKey(visit.place());
  }

  Optional<Instant> leftAt(Visit visit) {
    return Optional.ofNullable(players.get(visit.player()))
        .filter(entry -> !entry.connected.containsKey(visit.place()))
        .map(entry -> entry.leftAt.get(visit.place()));
  }

  Whereabouts of(UUID player) {
    Entry entry = players.get(player);
    return entry == null
        ? Whereabouts.UNKNOWN
        : new Whereabouts(!entry.connected.isEmpty(), entry.closedAt, entry.seenAt);
  }

  /** The visits that any of the replicas that are asked for holds. */
  List<Visit> visits(Predicate<Set<UUID>> heldBy) {
    List<Visit> visits = new ArrayList<>();
    players.forEach(
        (player, entry) ->
            entry.connected.forEach(
                (place, replicas) -> {
                  if (heldBy.test(replicas)) {
                    visits.add(new Visit(place, player));
                  }
                }));
    return visits;
  }

  Stream<Visit> visitsOf(UUID player) {
    return Stream.ofNullable(players.get(player))
        .flatMap(entry -> entry.connected.keySet().stream())
        .map(place -> new Visit(place, player));
  }

  void forEachDeparture(BiConsumer<Visit, Instant> action) {
    players.forEach(
        (player, entry) ->
            entry.leftAt.forEach((place, at) -> action.accept(new Visit(place, player), at)));
  }

  void forEachSightingAfter(Instant time, BiConsumer<UUID, Instant> action) {
    players.forEach(
        (player, entry) -> {
          if (entry.seenAt.isAfter(time)) {
            action.accept(player, entry.seenAt);
          }
        });
  }

  void removeOld(Instant now) {
    players
        .values()
        .forEach(entry -> entry.leftAt.values().removeIf(now.minus(PLACE_KEPT_FOR)::isAfter));
    players
        .values()
        .removeIf(
            entry ->
                entry.connected.isEmpty()
                    && entry.closedAt.isBefore(now.minus(PLAYER_KEPT_FOR))
                    && entry.seenAt.isBefore(now.minus(PLACE_KEPT_FOR)));
  }

  private Entry entry(UUID player) {
    return players.computeIfAbsent(player, id -> new Entry());
  }

  private static Instant later(Instant one, Instant other) {
    return one.isAfter(other) ? one : other;
  }
}
