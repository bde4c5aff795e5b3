package org.quoridor.rating.notification.delivery;

import java.util.UUID;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;
import org.quoridor.rating.notification.inbox.Language;
import org.quoridor.rating.notification.inbox.StoredNotification;

/**
 * One notification on its way to one receiver. The fields of a subscription are null for the
 * operator's own receivers.
 *
 * @param unread how many notifications the player has not read
 */
public record Delivery(
    long deliveryId,
    String lane,
    int attempts,
    @Nested StoredNotification stored,
    boolean seen,
    @Nullable Language language,
    long unread,
    @Nullable UUID subscriptionId,
    @Nullable String address,
    @Nullable String publicKey,
    @Nullable String authSecret,
    @Nullable String site) {}
