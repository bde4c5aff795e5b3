package org.quoridor.platform;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.Optional;

/** The settings that every service has. */
@ConfigMapping(prefix = "quoridor")
public interface PlatformConfig {
  /** The service's name, which is also that of its schema and of its Kafka topic. */
  String service();

  /** Whether events go through Kafka, in place of the shared events schema. */
  @WithDefault("false")
  boolean kafka();

  /** "off" switches the rate limits off, for a load test. */
  @WithDefault("on")
  String rateLimits();

  /** Under steady load, how long events may wait so that more are handled together. */
  @WithDefault("40ms")
  Duration eventBatchWindow();

  /** The start of the links that the server hands out. */
  Optional<String> publicUrl();

  /** That, or else the address that the request was sent to. */
  default String baseUrl(HttpServerRequest request) {
    return publicUrl()
        .map(url -> url.strip().replaceFirst("/+$", ""))
        .orElseGet(() -> request.scheme() + "://" + request.authority());
  }
}
