package org.quoridor.common.events;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Each event's stored name, and the services that get it. */
enum EventType {
  MATCH_PROPOSED(Event.MatchProposed.class, "game"),
  GAME_STARTED(Event.GameStarted.class, "matchmaking"),
  MATCH_REFUSED(Event.MatchRefused.class, "matchmaking"),
  GAME_ENDED(Event.GameEnded.class, "rating matchmaking"),
  GAME_VOIDED(Event.GameVoided.class, "rating"),
  RATING_CHANGED(Event.RatingChanged.class, "matchmaking"),
  PLAYER_CHANGED(Event.PlayerChanged.class, "game matchmaking"),
  GUEST_ABANDONED(Event.GuestAbandoned.class, "game matchmaking"),
  GUEST_PRUNED(Event.GuestPruned.class, "rating");

  /** The version of the payloads that this release writes, and the newest that it can read. */
  static final int VERSION = 1;

  final Class<? extends Event> payload;
  private final String subscribers;

  EventType(Class<? extends Event> payload, String subscribers) {
    this.payload = payload;
    this.subscribers = subscribers;
  }

  static EventType of(Event event) {
    return named(event.getClass().getSimpleName()).orElseThrow();
  }

  static Optional<EventType> named(String name) {
    return Arrays.stream(values()).filter(type -> type.storedName().equals(name)).findFirst();
  }

  String storedName() {
    return payload.getSimpleName();
  }

  List<String> subscribers() {
    return List.of(subscribers.split(" "));
  }
}
