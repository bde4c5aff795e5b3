package org.quoridor.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** Calls a service's liveness endpoint. */
final class LivenessProbe {
  private LivenessProbe() {}

  /** False if it answers DOWN or times out. Any other error status means that it is only busy. */
  static boolean alive(URI service, Duration timeout) {
    try {
      // Not HttpClient, whose timeout does not cover a body that stalls.
      HttpURLConnection probe =
          (HttpURLConnection)
              service.resolve("/q/health/live").toURL().openConnection(Proxy.NO_PROXY);
      probe.setConnectTimeout((int) timeout.toMillis());
      probe.setReadTimeout((int) timeout.toMillis());
      try {
        if (probe.getResponseCode() != HttpURLConnection.HTTP_UNAVAILABLE) {
          return true;
        }
        InputStream body = probe.getErrorStream();
        return body == null
            || !new String(body.readAllBytes(), StandardCharsets.UTF_8).contains("\"DOWN\"");
      } finally {
        probe.disconnect();
      }
    } catch (IOException e) {
      return false;
    }
  }
}
