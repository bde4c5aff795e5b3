package org.quoridor.platform.api;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * Names the query parameters that a route does not take in a response header. They cannot be
 * refused, because released clients may send some.
 */
@Singleton
public class IgnoredParameters {
  private static final String HEADER = "Ignored-Parameters";
  private static final int MAX_NAMED = 10;
  private static final int MAX_NAME_LENGTH = 40;

  private final Map<Method, Set<String>> taken = new ConcurrentHashMap<>();

  @ServerRequestFilter
  void check(HttpServerRequest request, ResourceInfo route) {
    if (request.query() != null) {
      report(request, taken.computeIfAbsent(route.getResourceMethod(), IgnoredParameters::takenBy));
    }
  }

  /** Sets the header if the request has other parameters than these. Names are percent-encoded. */
  public static void report(HttpServerRequest request, Set<String> taken) {
    String ignored =
        new QueryStringDecoder(request.uri())
            .parameters().keySet().stream()
                .filter(name -> !taken.contains(name))
                .limit(MAX_NAMED)
                .map(
                    name ->
                        URLEncoder.encode(
                            name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)),
                            StandardCharsets.UTF_8))
                .collect(Collectors.joining(", "));
    if (!ignored.isEmpty()) {
      request.response().putHeader(HEADER, ignored);
    }
  }

  private static Set<String> takenBy(Method route) {
    return Stream.of(route.getParameters())
        .<AnnotatedElement>flatMap(
            parameter ->
                parameter.isAnnotationPresent(BeanParam.class)
                    ? Stream.of(parameter.getType().getDeclaredFields())
                    : Stream.of(parameter))
        .flatMap(element -> Stream.ofNullable(element.getAnnotation(QueryParam.class)))
        .map(QueryParam::value)
        .collect(Collectors.toSet());
  }
}
