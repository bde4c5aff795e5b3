package org.quoridor.contracts;

import java.util.Map;
import java.util.Optional;

/**
 * An event that only earlier releases wrote, and that may still wait in a database or a Kafka
 * topic.
 *
 * @param successor the type that it is read as
 * @param defaults the values of the successor's fields that it lacks
 */
public record RetiredEvent(EventType successor, Map<String, Object> defaults) {
  private static final Map<String, RetiredEvent> BY_NAME =
      Map.of(
          "MatchProposed",
              new RetiredEvent(
                  EventType.GAME_PROPOSED,
                  Map.of("source", Source.QUEUE, "clock", ClockSpec.DEFAULT)),
          "ChallengeAccepted",
              new RetiredEvent(EventType.GAME_PROPOSED, Map.of("source", Source.CHALLENGE)),
          "TournamentPaired",
              new RetiredEvent(EventType.GAME_PROPOSED, Map.of("source", Source.TOURNAMENT)),
          "TimedGameStarted",
              new RetiredEvent(
                  EventType.GAME_STARTED, Map.of("source", Source.FRIEND, "pace", Pace.LIVE)));

  public static Optional<RetiredEvent> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }
}
