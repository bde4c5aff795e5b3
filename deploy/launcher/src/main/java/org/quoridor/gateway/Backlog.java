package org.quoridor.gateway;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * The requests that one event loop has lately sent to a service, and that have no answer yet. A
 * service sheds load too, but only after it has paid for a connection and for reading the request.
 */
final class Backlog {
  /** More than a service lets wait, so that it refuses too, and its metric shows the overload. */
  static final int LIMIT = 400;

  /** After this a request no longer counts, so that slow senders cannot shut others out. */
  static final Duration MEMORY = Duration.ofSeconds(2);

  private final Set<Place> oldestFirst = new LinkedHashSet<>();
  private final LongSupplier nanoTime;

  Backlog(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** One request's place. */
  final class Place {
    private final long since = nanoTime.getAsLong();

    void leave() {
      oldestFirst.remove(this);
    }
  }

  /** Empty if the backlog is full. */
  Optional<Place> enter() {
    Place place = new Place();
    for (Iterator<Place> others = oldestFirst.iterator();
        others.hasNext() && place.since - others.next().since > MEMORY.toNanos(); ) {
      others.remove();
    }
    if (oldestFirst.size() >= LIMIT) {
      return Optional.empty();
    }
    oldestFirst.add(place);
    return Optional.of(place);
  }
}
