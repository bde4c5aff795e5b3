package org.quoridor.platform.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.db.ServerClock;

/** Token-bucket rate limits. Each replica keeps its own buckets. */
@Singleton
public class RateLimiter {
  /** An ISP gives each customer a whole /64, so its addresses count as one client. */
  private static final int IPV6_PREFIX_BYTES = 8;

  // A cache per limit, so that a flood of keys under one cannot push out the buckets of another.
  private final Map<Limit, Cache<Object, Bucket>> buckets = new ConcurrentHashMap<>();
  private final boolean enabled;
  private final MeterRegistry metrics;
  private final TimeMeter time;

  RateLimiter(PlatformConfig config, ServiceApi api, ServerClock clock, MeterRegistry metrics) {
    this.enabled = !config.rateLimits().equalsIgnoreCase("off");
    this.metrics = metrics;
    this.time =
        new TimeMeter() {
          @Override
          public long currentTimeNanos() {
            return clock.elapsed().toNanos();
          }

          @Override
          public boolean isWallClockBased() {
            return false;
          }
        };
    api.limits().forEach(this::refusals);
  }

  private Counter refusals(Limit limit) {
    return metrics.counter("quoridor.rate.limited", "limit", limit.name().toLowerCase(Locale.ROOT));
  }

  /** False when limits are switched off for a load test. */
  public boolean enabled() {
    return enabled;
  }

  /** Takes one token from the key's bucket, or throws 429. */
  public void consume(Limit limit, Object key) {
    if (!enabled) {
      return;
    }
    ConsumptionProbe probe = bucket(limit, key).tryConsumeAndReturnRemaining(1);
    if (!probe.isConsumed()) {
      throw refusal(limit, Duration.ofNanos(probe.getNanosToWaitForRefill()));
    }
  }

  /** Counts a refusal, and returns its 429. */
  public ApiException refusal(Limit limit, Duration wait) {
    refusals(limit).increment();
    Limit.Rate rate = limit.rate();
    return CommonError.RATE_LIMITED
        .because(
            "Too many %s: the limit is %d in %d min."
                .formatted(rate.what(), rate.count(), rate.period().toMinutes()))
        .retryAfter(wait);
  }

  /**
   * Returns one token. To limit wrong guesses, spend before each guess and refund a correct one:
   * counting afterwards would allow unlimited concurrent guesses.
   */
  public void refund(Limit limit, Object key) {
    if (enabled) {
      bucket(limit, key).addTokens(1);
    }
  }

  private Bucket bucket(Limit limit, Object key) {
    Limit.Rate rate = limit.rate();
    Cache<Object, Bucket> ofLimit =
        buckets.computeIfAbsent(
            limit,
            it ->
                Caffeine.newBuilder().maximumSize(50_000).expireAfterAccess(rate.period()).build());
    return Objects.requireNonNull(
        ofLimit.get(
            key,
            unused ->
                Bucket.builder()
                    .withCustomTimePrecision(time)
                    .addLimit(
                        it -> it.capacity(rate.count()).refillGreedy(rate.count(), rate.period()))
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
