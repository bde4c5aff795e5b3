package org.quoridor.contracts;

import java.util.Collection;
import java.util.UUID;

/**
 * An account as the other services know it.
 *
 * @param tokenEpoch access tokens issued under a lower epoch are no longer valid
 * @param version rises with every change; of two copies, the higher is the newer
 * @param bot a program plays for it. This never changes
 */
public record Player(
    UUID id,
    String username,
    Status status,
    boolean guest,
    boolean admin,
    int tokenEpoch,
    int version,
    boolean bot,
    boolean moderator) {

  /** The name of an erased account. No username can hold brackets. */
  public static final String ERASED_NAME = "[erased]";

  /** People are rated among people, and bots among bots. */
  public static boolean onOneLadder(Collection<Player> players) {
    return players.stream().map(Player::bot).distinct().count() <= 1;
  }

  /** Whether the account may be used. */
  public enum Status {
    ACTIVE,
    BANNED,
    ERASED
  }

  /** A placeholder for a player whose first event has not arrived yet. */
  public static Player unknown(UUID id) {
    return new Player(id, "[unknown]", Status.ACTIVE, true, false, 0, 0, false, false);
  }

  /** Whether they are an admin or a moderator. */
  public boolean staff() {
    return admin || moderator;
  }

  public Player newerOf(Player other) {
    return other.version > version ? other : this;
  }
}
