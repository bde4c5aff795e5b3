package org.quoridor.contracts;

import java.util.List;

/**
 * Events of the {@linkplain EventType#batched batched} types that are handled together, so that a
 * few statements serve them all.
 */
public record EventBatch(List<Event> events) {
  /** The events of one type, in the order in which they were stored. It may hold duplicates. */
  public <T extends Event> List<T> of(Class<T> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
