package org.quoridor.rating.notification.delivery;

import java.time.Instant;
import java.util.UUID;

/** A notification that is queued for the group or the webhook. */
public record OperatorDelivery(
    UUID notificationId, String channel, String lane, Instant expiresAt) {}
