package org.quoridor.rating.notification.webhook;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.rating.notification.inbox.Notification;

/** The body of a webhook. */
public record WebhookPayload(
    @Schema(
            description =
                "The notification's type, after `notification.` for a player's, and after"
                    + " `announcement.` for a public one.",
            examples = "notification.yourTurn")
        String type,
    Instant timestamp,
    WebhookData data) {
  /** A notification, with whom it is for. */
  public record WebhookData(
      @Schema(nullable = true, description = "Null in an announcement.") @Nullable String playerId,
      @Schema(nullable = true, examples = "ada") @Nullable String username,
      @Schema(
              nullable = true,
              description = "The full address of its page. Null without `QUORIDOR_PUBLIC_URL`.")
          @Nullable String link,
      Notification notification) {}
}
