package org.quoridor.rating.account;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import org.quoridor.platform.api.Limit;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/**
 * The token buckets of the rate limits on guessing, which are stored so that they hold across
 * replicas and restarts. Call it outside a transaction.
 */
@Singleton
class SharedLimitRepository extends Repository {
  // Each token that is taken puts off the time at which the bucket is full again. A time two
  // periods away was stored before the clock was set back, and is dropped.
  private static final String TAKE =
      """
      with given as (select :now::timestamptz as now, :token::interval as token, :period::interval as period)
      insert into shared_limits as bucket select :key, now + token from given
      on conflict (key) do update
      set full_at = (select token + case when bucket.full_at > now + 2 * period then now
        else greatest(bucket.full_at, now) end from given)
      where (select bucket.full_at + token <= now + period or bucket.full_at > now + 2 * period from given)
      """;

  private final RateLimiter limiter;

  SharedLimitRepository(RateLimiter limiter) {
    this.limiter = limiter;
  }

  /** Takes one token from the key's bucket, or throws 429. */
  void consume(Limit limit, Object key) {
    Instant now = clock.now();
    Duration period = limit.rate().period();
    if (limiter.enabled() && of(limit, key, TAKE).run() == 0) {
      Instant fullAt =
          of(limit, key, "select full_at from shared_limits where key = :key")
              .first(Instant.class)
              .orElse(now.plus(period));
      throw limiter.refusal(limit, Duration.between(now.plus(period), fullAt.plus(token(limit))));
    }
  }

  /** Like {@link RateLimiter#refund}. */
  void refund(Limit limit, Object key) {
    if (limiter.enabled()) {
      of(
              limit,
              key,
              "update shared_limits set full_at = full_at - :token::interval where key = :key")
          .run();
    }
  }

  void on(@Observes Retention retention) {
    retention.addRule("shared_limits", "full_at <= :old", Duration.ZERO);
  }

  private static Duration token(Limit limit) {
    return limit.rate().period().dividedBy(limit.rate().count());
  }

  private NamedStatement of(Limit limit, Object key, String text) {
    return sql.statement(text)
        .bind("key", Secrets.digest(limit.name() + " " + key))
        .bind("now", clock.now())
        .bind("token", token(limit).toString())
        .bind("period", limit.rate().period().toString());
  }
}
