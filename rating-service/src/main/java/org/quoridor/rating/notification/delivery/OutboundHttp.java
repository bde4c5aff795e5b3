package org.quoridor.rating.notification.delivery;

import io.quarkus.arc.impl.LazyValue;
import io.quarkus.runtime.configuration.ConfigurationException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Posts to other servers, and follows no redirect. It uses the JDK's client, because Quarkus
 * records its own clients' URLs in metrics and traces, and these URLs hold secrets.
 */
public final class OutboundHttp {
  public static final Duration TIMEOUT = Duration.ofSeconds(10);

  /** Made on first use, since it loads the trusted certificates and starts a thread. */
  private final LazyValue<HttpClient> client =
      new LazyValue<>(
          () -> HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NEVER).build());

  /** The time limit covers the answer's body too. */
  public <T> CompletableFuture<HttpResponse<T>> post(
      URI target,
      Map<String, String> headers,
      byte[] body,
      HttpResponse.BodyHandler<T> reader,
      Duration limit) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(target)
            .POST(HttpRequest.BodyPublishers.ofByteArray(body))
            // Without TLS the client would ask for an upgrade, which many small servers take for a
            // WebSocket's.
            .version(
                target.getScheme().equals("https")
                    ? HttpClient.Version.HTTP_2
                    : HttpClient.Version.HTTP_1_1);
    headers.forEach(request::header);
    CompletableFuture<HttpResponse<T>> answer = client.get().sendAsync(request.build(), reader);
    CompletableFuture.delayedExecutor(limit.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(() -> answer.cancel(true));
    return answer;
  }

  /** Empty unless it is an HTTP or HTTPS URL with a host and no user. */
  public static Optional<URI> parse(String url) {
    try {
      return Optional.of(new URI(url.strip()))
          .filter(
              uri ->
                  String.valueOf(uri.getScheme()).matches("https?")
                      && uri.getHost() != null
                      && uri.getRawUserInfo() == null);
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** Reads a setting. The error does not quote it. */
  public static URI setting(String name, String url) {
    return parse(url)
        .orElseThrow(
            () ->
                new ConfigurationException(
                    name + " must be an http:// or https:// URL, without a user name."));
  }
}
