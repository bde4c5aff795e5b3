package org.quoridor.gateway;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decides which service a path belongs to. What it cannot be sure of belongs to none. */
final class Routes {
  /** The services' own routes: health and metrics, and what they ask of each other. */
  private static final Pattern PRIVATE = Pattern.compile("(?i)/(q|internal)(/.*)?");

  /** A first segment that no later decoding or normalising can turn into another. */
  private static final Pattern PLAIN_START = Pattern.compile("/|/[\\w.~-]+(/.*)?");

  private static final Pattern DOT_SEGMENT = Pattern.compile("[/\\\\]\\.\\.?([/\\\\;]|$)");

  private static final Pattern RATING =
      Pattern.compile("/(\\.well-known|api/v1/(auth|players|leaderboard|admin/players))(/.*)?");
  private static final Pattern MATCHMAKING = Pattern.compile("/api/v1/(admin/)?queue(/.*)?");

  /** Play, as clocks run during an overload, and polls, which wait by design. */
  private static final Pattern NEVER_SHED =
      Pattern.compile("/api/v1/(games/[^/]+/(moves|socket|events)|queue/tickets/[^/]+)");

  private Routes() {}

  /**
   * The service that anyone may reach at the path. game-service has all that the others lack, the
   * web client included.
   *
   * @throws IllegalArgumentException if the path has a broken escape
   */
  static Optional<Service> open(String path) {
    boolean plain =
        PLAIN_START.matcher(path).matches()
            && !DOT_SEGMENT.matcher(QueryStringDecoder.decodeComponent(path)).find();
    return plain && !PRIVATE.matcher(path).matches() ? Optional.of(owner(path)) : Optional.empty();
  }

  /**
   * Whether the gateway may refuse a request because its service is behind. Pages cost a service
   * next to nothing.
   */
  static boolean sheddable(String path) {
    return path.startsWith("/api/") && !NEVER_SHED.matcher(path).matches();
  }

  static Service owner(String path) {
    if (RATING.matcher(path).matches()) {
      return Service.RATING;
    }
    return MATCHMAKING.matcher(path).matches() ? Service.MATCHMAKING : Service.GAME;
  }
}
