package org.quoridor.common.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.ServerClock;

/** Token buckets, kept by each replica for itself. */
@Singleton
public class RateLimiter {
  /** A subscriber is given a whole /64, so its addresses count as one. */
  private static final int IPV6_PREFIX_BYTES = 8;

  // A cache per limit, so that a flood of keys under one cannot push out the buckets of another.
  private final Map<Limit, Cache<Object, Bucket>> buckets = new ConcurrentHashMap<>();
  private final boolean enabled;
  private final MeterRegistry metrics;
  private final TimeMeter time;

  RateLimiter(
      @ConfigProperty(name = "quoridor.rate-limits", defaultValue = "on") String setting,
      ServerClock clock,
      MeterRegistry metrics) {
    this.enabled = !setting.equalsIgnoreCase("off");
    this.metrics = metrics;
    this.time =
        new TimeMeter() {
          @Override
          public long currentTimeNanos() {
            return Duration.between(Instant.EPOCH, clock.now()).toNanos();
          }

          @Override
          public boolean isWallClockBased() {
            return true;
          }
        };
    for (Limit limit : Limit.values()) {
      metrics.counter("quoridor.rate.limited", "limit", Words.of(limit));
    }
  }

  /** False when limits are switched off for a load test. */
  public boolean enabled() {
    return enabled;
  }

  /** Takes one from the key's allowance, or refuses with 429. */
  public void spend(Limit limit, Object key) {
    if (!enabled) {
      return;
    }
    ConsumptionProbe probe = bucket(limit, key).tryConsumeAndReturnRemaining(1);
    if (!probe.isConsumed()) {
      metrics.counter("quoridor.rate.limited", "limit", Words.of(limit)).increment();
      throw ErrorCode.RATE_LIMITED
          .because(limit.exceeded())
          .retryAfter(Duration.ofNanos(probe.getNanosToWaitForRefill()));
    }
  }

  /**
   * Gives one back. To limit wrong guesses, spend before each guess and refund a right one:
   * counting afterwards would let any number through at once.
   */
  public void refund(Limit limit, Object key) {
    if (enabled) {
      bucket(limit, key).addTokens(1);
    }
  }

  private Bucket bucket(Limit limit, Object key) {
    Cache<Object, Bucket> ofLimit =
        buckets.computeIfAbsent(
            limit,
            it -> Caffeine.newBuilder().maximumSize(50_000).expireAfterAccess(it.period()).build());
    return Objects.requireNonNull(
        ofLimit.get(
            key,
            unused ->
                Bucket.builder()
                    .withCustomTimePrecision(time)
                    .addLimit(
                        it ->
                            it.capacity(limit.count()).refillGreedy(limit.count(), limit.period()))
                    .build()));
  }

  /** The client's address, which is a forwarded one only if a trusted proxy sent it. */
  public static String address(HttpServerRequest request) {
    String host = request.remoteAddress().host();
    byte[] bytes = NetUtil.createByteArrayFromIpAddressString(host);
    return bytes != null && bytes.length > IPV6_PREFIX_BYTES
        ? HexFormat.of().formatHex(bytes, 0, IPV6_PREFIX_BYTES)
        : host;
  }
}
