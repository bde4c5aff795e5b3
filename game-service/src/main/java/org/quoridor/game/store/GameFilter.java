package org.quoridor.game.store;

import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Mode;
import org.quoridor.engine.game.Status;

/**
 * Which games to list. Within a set any value matches, and an empty set matches everything.
 *
 * @param players who has a seat
 * @param opponents who else has one; only together with players
 * @param results for those players
 * @param seats the number of players
 * @param since the earliest creation time
 * @param until the creation time that is just too late
 * @param viewer whose private games may be listed, if the filter names them
 * @param everything whether everyone's private games are listed
 */
public record GameFilter(
    Set<UUID> players,
    Set<UUID> opponents,
    Set<UUID> winners,
    Set<Result> results,
    Set<Status> statuses,
    Set<Mode> modes,
    Set<Integer> sizes,
    Set<Integer> seats,
    Set<Boolean> rated,
    Instant since,
    Instant until,
    @Nullable UUID viewer,
    boolean everything) {
  public static final Instant END_OF_TIME = Instant.parse("3000-01-01T00:00:00Z");

  /** How a game went for a player. */
  public enum Result {
    WIN,
    LOSS
  }

  /** All of a player's games, private ones too. */
  public static GameFilter allOf(UUID player) {
    return new GameFilter(
        Set.of(player),
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        Instant.EPOCH,
        END_OF_TIME,
        null,
        true);
  }

  /** The games in this state that anyone may list. */
  public static GameFilter listed(Status status) {
    return new GameFilter(
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(status),
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        Instant.EPOCH,
        END_OF_TIME,
        null,
        false);
  }
}
