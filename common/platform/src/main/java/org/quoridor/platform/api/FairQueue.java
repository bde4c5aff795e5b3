package org.quoridor.platform.api;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * A queue that serves addresses in turn, and the users of each address in turn. Not thread-safe.
 */
final class FairQueue<T> {
  private final Map<String, Map<String, Deque<T>>> byAddress = new LinkedHashMap<>();
  private int size;

  int size() {
    return size;
  }

  void add(Client client, T item) {
    byAddress
        .computeIfAbsent(client.address(), address -> new LinkedHashMap<>())
        .computeIfAbsent(client.user(), user -> new ArrayDeque<>())
        .add(item);
    size++;
  }

  /** Takes the oldest item of the client whose turn it is. */
  Optional<T> poll() {
    return byAddress.entrySet().stream()
        .findFirst()
        .map(
            address ->
                take(
                    new Client(address.getKey(), address.getValue().keySet().iterator().next()),
                    Deque::removeFirst));
  }

  /**
   * Takes the newest item of the busiest user of the busiest address. The queue must not be empty.
   */
  T evict() {
    Map.Entry<String, Map<String, Deque<T>>> address =
        Collections.max(
            byAddress.entrySet(),
            Comparator.comparingInt(
                it -> it.getValue().values().stream().mapToInt(Deque::size).sum()));
    String user =
        Collections.max(
                address.getValue().entrySet(), Comparator.comparingInt(it -> it.getValue().size()))
            .getKey();
    return take(new Client(address.getKey(), user), Deque::removeLast);
  }

  /** Also moves the client, and its address, to the back. */
  private T take(Client client, Function<Deque<T>, T> end) {
    Map<String, Deque<T>> users = Objects.requireNonNull(byAddress.remove(client.address()));
    Deque<T> items = Objects.requireNonNull(users.remove(client.user()));
    T item = end.apply(items);
    size--;
    if (!items.isEmpty()) {
      users.put(client.user(), items);
    }
    if (!users.isEmpty()) {
      byAddress.put(client.address(), users);
    }
    return item;
  }
}
