package org.quoridor.platform.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds one replica's work in progress to a {@link Quota}. */
public final class Slots {
  private final List<Client> holders = new ArrayList<>();
  private final Quota quota;
  private final String what;
  private final ErrorCode refusal;

  /** {@code what} is a plural, such as "exports". */
  public Slots(Quota quota, String what, ErrorCode refusal) {
    this.quota = quota;
    this.what = what;
    this.refusal = refusal;
  }

  /** Takes a slot, or throws the refusal. */
  public synchronized void take(Client client) {
    Optional<String> why = quota.refusal(holders, client, what);
    if (why.isPresent()) {
      throw refusal.because(why.get()).retryAfter(Duration.ofSeconds(2));
    }
    holders.add(client);
  }

  public synchronized void free(Client client) {
    holders.remove(client);
  }
}
