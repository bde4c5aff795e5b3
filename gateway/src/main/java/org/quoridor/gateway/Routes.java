package org.quoridor.gateway;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.Optional;
import java.util.regex.Pattern;

/** Maps a path to the service that owns it. An ambiguous path maps to none. */
final class Routes {
  /** Routes that are not public: health, metrics, and calls between services. */
  private static final Pattern PRIVATE = Pattern.compile("(?i)/(q|internal)(/.*)?");

  /** A first segment that no later decoding or normalising can turn into another. */
  private static final Pattern PLAIN_START = Pattern.compile("/|/[\\w.~-]+(/.*)?");

  private static final Pattern DOT_SEGMENT = Pattern.compile("[/\\\\]\\.\\.?([/\\\\;]|$)");

  private static final Pattern RATING =
      Pattern.compile(
          "/(\\.well-known|api/v1/(auth|players|leaderboard|reports|(admin/)?(notifications|site)|admin/players))(/.*)?");
  private static final Pattern MATCHMAKING =
      Pattern.compile("/api/v1/((admin/)?(queue|tournaments)|challenges)(/.*)?");

  /**
   * Never shed: moves and streams, because clocks keep running, and long polls, which always wait.
   */
  private static final Pattern NEVER_SHED =
      Pattern.compile(
          "/api/v1/(games/[^/]+/(moves|socket|events)|stream/[^/]+|(queue/tickets|challenges)/[^/]+)");

  private Routes() {}

  /**
   * The service for a public path. game-service gets every path that the others do not own,
   * including the web client.
   *
   * @throws IllegalArgumentException if the path has a broken escape
   */
  static Optional<Service> publicOwner(String path) {
    boolean plain =
        PLAIN_START.matcher(path).matches()
            && !DOT_SEGMENT.matcher(QueryStringDecoder.decodeComponent(path)).find();
    return plain && !PRIVATE.matcher(path).matches() ? Optional.of(owner(path)) : Optional.empty();
  }

  /** Whether a request may be refused during overload. Static pages are too cheap to shed. */
  static boolean sheddable(String path) {
    return path.startsWith("/api/") && !NEVER_SHED.matcher(path).matches();
  }

  static Service owner(String path) {
    if (path.startsWith("/internal/v1/matchmaking/")) {
      return Service.MATCHMAKING;
    }
    if (RATING.matcher(path).matches()) {
      return Service.RATING;
    }
    return MATCHMAKING.matcher(path).matches() ? Service.MATCHMAKING : Service.GAME;
  }
}
