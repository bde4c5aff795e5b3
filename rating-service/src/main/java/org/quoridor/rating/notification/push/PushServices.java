package org.quoridor.rating.notification.push;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.quoridor.rating.notification.delivery.OutboundHttp;

/** Where pushes may go. An endpoint comes from a user, so any other is refused. */
final class PushServices {
  /** The hosts of Chrome's, Firefox's, Safari's and Edge's services, by lane. */
  private static final Map<String, Pattern> BROWSERS =
      Map.of(
          "google", Pattern.compile("fcm\\.googleapis\\.com"),
          "mozilla", Pattern.compile("updates\\.push\\.services\\.mozilla\\.com"),
          "apple", Pattern.compile("[a-z0-9.-]+\\.push\\.apple\\.com"),
          "microsoft", Pattern.compile("[a-z0-9.-]+\\.notify\\.windows\\.com"));

  private final List<String> listed;

  /** Takes the operator's further origins, with commas between. */
  PushServices(String origins) {
    listed =
        Pattern.compile("[,\\s]+")
            .splitAsStream(origins)
            .filter(origin -> !origin.isEmpty())
            .map(origin -> originOf(OutboundHttp.setting("Each of QUORIDOR_PUSH_ORIGINS", origin)))
            .distinct()
            .toList();
  }

  List<String> lanes() {
    return Stream.concat(BROWSERS.keySet().stream(), listed.stream()).toList();
  }

  /** Empty if the endpoint is not allowed. */
  Optional<String> laneOf(String endpoint) {
    return OutboundHttp.parse(endpoint)
        .map(PushServices::originOf)
        .flatMap(
            origin ->
                listed.contains(origin)
                    ? Optional.of(origin)
                    : BROWSERS.entrySet().stream()
                        .filter(
                            service ->
                                origin.startsWith("https://")
                                    && service
                                        .getValue()
                                        .matcher(origin.substring("https://".length()))
                                        .matches())
                        .map(Map.Entry::getKey)
                        .findFirst());
  }

  /** As RFC 6454 writes it: in lower case, and without the scheme's usual port. */
  static String originOf(URI url) {
    int usualPort = url.getScheme().equals("https") ? 443 : 80;
    return url.getScheme()
        + "://"
        + url.getHost().toLowerCase(Locale.ROOT)
        + (url.getPort() < 0 || url.getPort() == usualPort ? "" : ":" + url.getPort());
  }
}
