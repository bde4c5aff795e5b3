package org.quoridor.contracts;

import java.util.List;
import java.util.UUID;

/**
 * What a player has chosen about contact with others.
 *
 * @param version rises with every change; of two copies, the higher is the newer
 */
public record Preferences(
    UUID playerId,
    ChallengesFrom challenges,
    boolean hidePresence,
    boolean mutePhrases,
    List<UUID> following,
    List<UUID> blocked,
    int version) {
  /** Whose challenges a player takes. */
  public enum ChallengesFrom {
    EVERYONE,
    FOLLOWING,
    NOBODY
  }

  public static Preferences defaults(UUID player, int version) {
    return new Preferences(
        player, ChallengesFrom.EVERYONE, false, false, List.of(), List.of(), version);
  }

  public boolean takesChallengesFrom(UUID other) {
    return !blocked.contains(other)
        && (challenges == ChallengesFrom.EVERYONE
            || (challenges == ChallengesFrom.FOLLOWING && following.contains(other)));
  }

  /** Whether either of the two players has blocked the other. */
  public boolean blocksOrBlockedBy(Preferences other) {
    return blocked.contains(other.playerId) || other.blocked.contains(playerId);
  }
}
