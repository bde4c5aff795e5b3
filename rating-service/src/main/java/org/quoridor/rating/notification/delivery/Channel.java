package org.quoridor.rating.notification.delivery;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.quoridor.rating.notification.inbox.Notification;
import org.quoridor.rating.notification.inbox.StoredNotification;

/** A way to reach people who are away. Each has a {@link DeliveryWorker} of its own. */
public interface Channel {
  String name();

  /** Empty if the operator has not set the channel up. */
  List<Lane> lanes();

  /**
   * The lane of the operator's own receiver, if that is to get the notification. It is asked once,
   * as the notification is stored.
   */
  default Optional<Lane> operatorLane(StoredNotification notification) {
    return Optional.empty();
  }

  /** Starts to send, and returns without waiting for the receiver. */
  CompletableFuture<Outcome> send(Delivery delivery, Notification notification);

  /**
   * The deliveries to one service. A slow or dead one holds up no other lane.
   *
   * @param atOnce how many requests a replica has open
   * @param spacing the time between batches, on all replicas together. A batch has at most one
   *     request for each subscription.
   */
  record Lane(String name, int atOnce, Duration spacing) {}
}
