package org.quoridor.rating.notification.inbox;

import io.vertx.core.json.Json;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;

/**
 * A notification's row.
 *
 * @param playerId null in a public announcement
 * @param subject newer news of it replaces this
 * @param facts {@link Facts}, as JSON
 */
public record StoredNotification(
    UUID id,
    @Nullable UUID playerId,
    UUID subject,
    HappeningType type,
    String facts,
    Instant at,
    Instant expiresAt,
    boolean read) {
  public static StoredNotification of(
      @Nullable UUID player, UUID subject, Happening happening, Instant now) {
    return new StoredNotification(
        UUID.randomUUID(),
        player,
        subject,
        happening.type(),
        Json.encode(happening.facts()),
        now,
        happening.expiresAt(),
        false);
  }

  public Facts parseFacts() {
    return Json.decodeValue(facts, Facts.class);
  }
}
