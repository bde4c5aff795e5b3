package org.quoridor.rating.notification.delivery;

import io.netty.handler.codec.DateFormatter;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;

/**
 * What came of an attempt to send.
 *
 * @param error for the dashboard. It holds no address and no secret.
 * @param retryAfter the wait that the receiver asked for
 */
public record Outcome(Kind kind, String error, Duration retryAfter) {
  public static final Outcome SENT = of(Kind.SENT, "");

  /** What is done next. */
  public enum Kind {
    SENT,
    /**
     * It was not sent: the player has seen it on a page, or posts in the group have been turned
     * off.
     */
    NEEDLESS,
    /** The subscription is forgotten. */
    GONE,
    /** It would fail again, so it is dropped. */
    REFUSED,
    /** It is tried again, and its subscription gets nothing until then. */
    RETRY,
    /** The same, and its whole lane waits. */
    RETRY_LANE
  }

  public static Outcome of(Kind kind, String error) {
    return new Outcome(kind, error, Duration.ZERO);
  }

  public static Outcome of(Kind kind, HttpResponse<?> answer, Instant now) {
    return new Outcome(
        kind,
        "HTTP " + answer.statusCode(),
        answer
            .headers()
            .firstValue("Retry-After")
            .map(header -> wait(header.strip(), now))
            .orElse(Duration.ZERO));
  }

  /** The header holds seconds or a date. */
  private static Duration wait(String header, Instant now) {
    if (header.matches("\\d{1,9}")) {
      return Duration.ofSeconds(Long.parseLong(header));
    }
    return Optional.ofNullable(DateFormatter.parseHttpDate(header))
        .map(date -> Duration.between(now, date.toInstant()))
        .orElse(Duration.ZERO);
  }

  /** Only the failure's type is shown, since its message may quote a URL that holds a secret. */
  public static Outcome noAnswer(Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException
            ? Objects.requireNonNullElse(failure.getCause(), failure)
            : failure;
    return of(
        Kind.RETRY,
        cause instanceof CancellationException
            ? "No answer in time"
            : "No answer: " + cause.getClass().getSimpleName());
  }

  public Outcome as(Kind other) {
    return new Outcome(other, error, retryAfter);
  }
}
