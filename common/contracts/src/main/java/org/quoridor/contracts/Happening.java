package org.quoridor.contracts;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * Something to tell people who may be away. It is data, and rating-service words it.
 *
 * @param players who is told. For a seeker it is empty, and rating-service chooses them.
 * @param announced it is public, so it also goes to the server's Telegram group and webhook
 * @param expiresAt when it stops applying, unless newer news of its subject replaces it first
 */
public record Happening(
    HappeningType type, List<UUID> players, boolean announced, Instant expiresAt, Facts facts) {
  /** Nothing is kept for longer. */
  public static final Duration LONGEST_LIFE = Duration.ofDays(30);

  public static Happening tell(HappeningType type, UUID player, Instant expiresAt, Facts facts) {
    return new Happening(type, List.of(player), false, expiresAt, facts);
  }

  public static Happening announce(HappeningType type, Instant expiresAt, Facts facts) {
    return new Happening(type, List.of(), true, expiresAt, facts);
  }

  /** A subject for something that has no id of its own, such as a game's rematch offer. */
  public static UUID subject(String name) {
    return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
  }
}
