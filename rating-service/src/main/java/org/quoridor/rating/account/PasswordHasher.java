package org.quoridor.rating.account;

import io.quarkus.elytron.security.common.BcryptUtil;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.CommonError;
import org.quoridor.rating.RatingError;

/** Hashes passwords with bcrypt. Call it outside a transaction: it is deliberately slow. */
@Singleton
class PasswordHasher {
  private static final int MIN_LENGTH = 8;
  private static final int MAX_LENGTH = 128;

  /** Long enough for a whole school class that logs in at once. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(8);

  // A flood of logins may take no more than a thread per core.
  private final Semaphore hashers = new Semaphore(Runtime.getRuntime().availableProcessors(), true);
  private final int cost;
  private final String dummyHash;

  PasswordHasher(AccountConfig config) {
    cost = config.bcryptCost();
    dummyHash = BcryptUtil.bcryptHash(Secrets.random(16), cost);
  }

  String hash(String password) {
    int length = password.codePointCount(0, password.length());
    if (length < MIN_LENGTH || length > MAX_LENGTH) {
      throw RatingError.INVALID_PASSWORD
          .because("A password is 8 to 128 characters; this one has " + length + ".")
          .with("rule", length < MIN_LENGTH ? "too_short" : "too_long")
          .with("limit", length < MIN_LENGTH ? MIN_LENGTH : MAX_LENGTH);
    }
    return withPermit(() -> BcryptUtil.bcryptHash(prehash(password), cost));
  }

  /** Takes as long without a hash as with one, so that timing does not show who has an account. */
  boolean matches(String password, @Nullable String hash) {
    return withPermit(() -> BcryptUtil.matches(prehash(password), hash == null ? dummyHash : hash));
  }

  /** bcrypt reads only 72 bytes, which is 36 Russian letters; a digest lets all of them count. */
  private static String prehash(String password) {
    return Secrets.digest("quoridor:" + Normalizer.normalize(password, Normalizer.Form.NFKC));
  }

  private <T> T withPermit(Supplier<T> work) {
    try {
      if (!hashers.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
        throw CommonError.UNAVAILABLE.because("Too many people are logging in. Retry in a moment.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommonError.UNAVAILABLE.error();
    }
    try {
      return work.get();
    } finally {
      hashers.release();
    }
  }
}
