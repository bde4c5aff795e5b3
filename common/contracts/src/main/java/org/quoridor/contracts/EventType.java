package org.quoridor.contracts;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Each event's stored name, its version, and the services that receive it. */
public enum EventType {
  GAME_PROPOSED(Event.GameProposed.class, 1, "game"),
  GAME_STARTED(Event.GameStarted.class, 1, "matchmaking"),
  MATCH_REFUSED(Event.MatchRefused.class, 1, "matchmaking"),
  GAME_ENDED(Event.GameEnded.class, 1, "rating", "matchmaking"),
  GAME_VOIDED(Event.GameVoided.class, 1, "rating", "matchmaking"),
  VOID_REQUESTED(Event.VoidRequested.class, 1, "game"),
  GAME_RESTORED(Event.GameRestored.class, 1, "rating", "matchmaking"),
  RESTORE_REQUESTED(Event.RestoreRequested.class, 1, "game"),

  RATING_CHANGED(Event.RatingChanged.class, 1, "game", "matchmaking"),
  GAME_RATED(Event.GameRated.class, 1, "game"),
  PAST_GAMES_RATED(Event.PastGamesRated.class, 1, "game"),
  ANALYSIS_REQUESTED(Event.AnalysisRequested.class, 1, "game"),
  GAME_ANALYSED(Event.GameAnalysed.class, 1, "rating"),
  PLAYERS_NOTIFIED(Event.PlayersNotified.class, 1, "game"),
  HAPPENED(Event.Happened.class, 1, "rating"),
  HAPPENING_WITHDRAWN(Event.HappeningWithdrawn.class, 1, "rating"),
  OTHERS_CALLED(Event.OthersCalled.class, 1, "matchmaking"),
  CHALLENGE_VISITED(Event.ChallengeVisited.class, 1, "game"),
  PLAYERS_PRESENT(Event.PlayersPresent.class, 1, "matchmaking"),
  PREFERENCES_CHANGED(Event.PreferencesChanged.class, 1, "game", "matchmaking"),
  PLAYER_CHANGED(Event.PlayerChanged.class, 1, "game", "matchmaking"),
  PLAYER_RENAMED(Event.PlayerRenamed.class, 1, "game", "matchmaking"),
  SITE_CHANGED(Event.SiteChanged.class, 1, "game", "matchmaking"),
  SIGNING_KEY_ROTATED(Event.SigningKeyRotated.class, 1, "game", "matchmaking"),
  PLAYER_LOGGED_OUT(Event.PlayerLoggedOut.class, 1, "game", "matchmaking"),
  GUEST_ABANDONED(Event.GuestAbandoned.class, 1, "game", "matchmaking"),
  GUEST_PRUNED(Event.GuestPruned.class, 1, "rating");

  private static final Set<EventType> BATCHED =
      EnumSet.of(
          GAME_PROPOSED,
          GAME_STARTED,
          GAME_ENDED,
          RATING_CHANGED,
          GAME_RATED,
          PLAYERS_NOTIFIED,
          HAPPENED);
  private static final Map<String, EventType> BY_NAME =
      Arrays.stream(values()).collect(Collectors.toMap(EventType::storedName, type -> type));

  private final Class<? extends Event> payload;
  private final int version;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> subscribers;

  EventType(Class<? extends Event> payload, int version, String... subscribers) {
    this.payload = payload;
    this.version = version;
    this.subscribers = List.of(subscribers);
  }

  public static EventType of(Event event) {
    return named(event.getClass().getSimpleName()).orElseThrow();
  }

  public static Optional<EventType> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  public Class<? extends Event> payload() {
    return payload;
  }

  /** The version that this release writes, and the newest that it can read. */
  public int version() {
    return version;
  }

  public String storedName() {
    return payload.getSimpleName();
  }

  public List<String> subscribers() {
    return subscribers;
  }

  /**
   * Whether it reaches observers only inside an {@link EventBatch}. Those that every game causes
   * do.
   */
  public boolean batched() {
    return BATCHED.contains(this);
  }
}
