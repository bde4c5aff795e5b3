package org.quoridor.platform.auth;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** The public keys that verify access tokens, as this service has stored them. */
public abstract class TrustedKeys {
  /** Every replica stops trusting a key within this time of its revocation being stored. */
  private static final Duration MAX_AGE = Duration.ofSeconds(1);

  private final AtomicReference<Reading> last =
      new AtomicReference<>(new Reading(KeySet.EMPTY, System.nanoTime() - MAX_AGE.toNanos()));

  private record Reading(KeySet keys, long startedAt) {}

  /** Reads the stored JWKS. */
  protected abstract Optional<String> storedJwks();

  /**
   * Brings the stored JWKS up to date. False if the service that issues tokens is not answering.
   */
  protected abstract boolean fetch();

  /** The keys as last read. It never blocks. */
  KeySet cached() {
    return last.getAcquire().keys();
  }

  KeySet recent() {
    return ifRecent().orElseGet(this::reload);
  }

  /** The keys, unless they are due to be read again. It never blocks. */
  Optional<KeySet> ifRecent() {
    Reading reading = last.getAcquire();
    return System.nanoTime() - reading.startedAt() < MAX_AGE.toNanos()
        ? Optional.of(reading.keys())
        : Optional.empty();
  }

  /** Makes the next check of a token read the stored keys. */
  protected void expire() {
    last.set(new Reading(cached(), System.nanoTime() - MAX_AGE.toNanos()));
  }

  protected KeySet reload() {
    long startedAt = System.nanoTime();
    KeySet known = cached();
    KeySet stored =
        storedJwks()
            .map(json -> json.equals(known.json()) ? known : KeySet.parse(json))
            .orElse(KeySet.EMPTY);
    return last.accumulateAndGet(
            new Reading(stored, startedAt),
            (old, fresh) -> old.startedAt() - fresh.startedAt() > 0 ? old : fresh)
        .keys();
  }
}
