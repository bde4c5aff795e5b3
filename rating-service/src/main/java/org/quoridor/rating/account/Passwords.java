package org.quoridor.rating.account;

import io.quarkus.elytron.security.common.BcryptUtil;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;

/** Hashes passwords with bcrypt. Call it outside a transaction: it takes its time on purpose. */
@Singleton
class Passwords {
  private static final int MIN_LENGTH = 8;
  private static final int MAX_LENGTH = 128;

  /** Long enough for a whole class that logs in at once. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(8);

  // A flood of logins may take no more than a thread per core.
  private final Semaphore hashers = new Semaphore(Runtime.getRuntime().availableProcessors(), true);
  private final int cost;
  private final String decoy;

  Passwords(@ConfigProperty(name = "quoridor.bcrypt-cost", defaultValue = "10") int cost) {
    this.cost = cost;
    decoy = BcryptUtil.bcryptHash(Secrets.random(16), cost);
  }

  String hash(String password) {
    int length = password.codePointCount(0, password.length());
    if (length < MIN_LENGTH || length > MAX_LENGTH) {
      throw ErrorCode.INVALID_PASSWORD
          .because("A password is 8 to 128 characters; this one has " + length + ".")
          .with("rule", length < MIN_LENGTH ? "too_short" : "too_long")
          .with("limit", length < MIN_LENGTH ? MIN_LENGTH : MAX_LENGTH);
    }
    return inTurn(() -> BcryptUtil.bcryptHash(condense(password), cost));
  }

  /** Takes as long without a hash as with one, so that timing does not show who has an account. */
  boolean matches(String password, @Nullable String hash) {
    return inTurn(() -> BcryptUtil.matches(condense(password), hash == null ? decoy : hash));
  }

  /** bcrypt reads only 72 bytes, which is 36 Russian letters; a digest lets all of them count. */
  private static String condense(String password) {
    return Secrets.digest("quoridor:" + Normalizer.normalize(password, Normalizer.Form.NFKC));
  }

  private <T> T inTurn(Supplier<T> work) {
    try {
      if (!hashers.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
        throw ErrorCode.UNAVAILABLE.because("Too many people are logging in. Retry in a moment.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw ErrorCode.UNAVAILABLE.error();
    }
    try {
      return work.get();
    } finally {
      hashers.release();
    }
  }
}
