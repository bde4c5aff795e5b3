package org.quoridor.platform.presence;

import java.util.UUID;

/** A player at a place: a game, or {@link #OWN_STREAM}. */
public record Visit(UUID place, UUID player) {
  public static final UUID OWN_STREAM = new UUID(0, 0);

  static Visit parse(String[] parts) {
    return new Visit(UUID.fromString(parts[1]), UUID.fromString(parts[2]));
  }

  String encode() {
    return place + ":" + player;
  }
}
