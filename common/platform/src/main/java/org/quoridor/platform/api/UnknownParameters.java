package org.quoridor.platform.api;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * Refuses a query parameter that its route does not take, since a mistyped filter would give a
 * wrong list.
 */
@Singleton
public class UnknownParameters {
  private static final int MAX_NAME_LENGTH = 40;

  private final Map<Method, Set<String>> taken = new ConcurrentHashMap<>();

  @ServerRequestFilter
  void check(HttpServerRequest request, ResourceInfo route) {
    if (request.query() != null) {
      refuse(request, taken.computeIfAbsent(route.getResourceMethod(), UnknownParameters::takenBy));
    }
  }

  /** Throws 400 if the request has another parameter than these. */
  public static void refuse(HttpServerRequest request, Set<String> taken) {
    for (String name : new QueryStringDecoder(request.uri()).parameters().keySet()) {
      if (!taken.contains(name)) {
        throw CommonError.BAD_REQUEST.because(
            "Unknown parameter \"%s\". This route takes %s."
                .formatted(
                    name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)),
                    taken.isEmpty() ? "none" : String.join(", ", new TreeSet<>(taken))));
      }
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
