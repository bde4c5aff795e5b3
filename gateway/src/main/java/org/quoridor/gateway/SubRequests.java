package org.quoridor.gateway;

import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.time.Duration;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks the services on a caller's behalf, for the routes that combine their answers. */
final class SubRequests {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final Function<Service, Future<Upstream.Call>> connect;

  SubRequests(Function<Service, Future<Upstream.Call>> connect) {
    this.connect = connect;
  }

  /** One service's answer. The status is 503 if there was none. */
  record Part(Service service, int status, MultiMap headers, Buffer body) {
    static Future<Part> read(Service service, HttpClientResponse reply) {
      return reply.body().map(body -> new Part(service, reply.statusCode(), reply.headers(), body));
    }

    /** Gives the caller this answer as it is. */
    void relayTo(HttpServerResponse response) {
      if (body.length() == 0) {
        Problem.unavailable(service).send(response);
      } else {
        response.headers().addAll(headers);
        response.setStatusCode(status).end(body);
      }
    }
  }

  /** It never fails. */
  Future<Part> fetch(HttpServerRequest caller, Service service, String uri) {
    return send(caller, service, uri, reply -> Part.read(service, reply))
        .otherwise(new Part(service, 503, MultiMap.caseInsensitiveMultiMap(), Buffer.buffer()));
  }

  /** The reader gets the answer before any of its body has been missed. */
  <T> Future<T> send(
      HttpServerRequest caller,
      Service service,
      String uri,
      Function<HttpClientResponse, Future<T>> reader) {
    return connect
        .apply(service)
        .map(Upstream.Call::request)
        .compose(
            call -> {
              Stream.of("Authorization", "X-Forwarded-For")
                  .forEach(name -> call.headers().add(name, caller.headers().getAll(name)));
              return call.setURI(uri).idleTimeout(TIMEOUT.toMillis()).send().compose(reader);
            });
  }
}
