package org.quoridor.gateway;

import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import java.util.function.Consumer;

/**
 * Joins the three services' parts of a player's own data into one download. The games are passed on
 * as they come.
 */
final class AccountExport {
  private static final String PATH = "/api/v1/auth/export";
  private static final String PART = "/internal/v1/export";

  private final SubRequests services;

  AccountExport(SubRequests services) {
    this.services = services;
  }

  static boolean serves(HttpServerRequest request, String path) {
    return path.equals(PATH) && request.method().equals(HttpMethod.GET);
  }

  /** rating-service is asked first, since it applies the limit. */
  void serve(HttpServerRequest request) {
    withPart(
        request,
        Service.RATING,
        request.uri(),
        account ->
            withPart(
                request,
                Service.MATCHMAKING,
                PART,
                matchmaking ->
                    finish(
                        request,
                        Buffer.buffer("{\"account\": ")
                            .appendBuffer(account)
                            .appendString(",\n\"matchmaking\": ")
                            .appendBuffer(matchmaking)
                            .appendString(",\n\"play\": "))));
  }

  private void withPart(
      HttpServerRequest request, Service service, String uri, Consumer<Buffer> then) {
    services
        .fetch(request, service, uri)
        .onSuccess(
            part -> {
              if (part.status() == 200) {
                then.accept(part.body());
              } else {
                part.relayTo(request.response());
              }
            });
  }

  private void finish(HttpServerRequest request, Buffer start) {
    HttpServerResponse response = request.response();
    services
        .send(
            request,
            Service.GAME,
            PART,
            reply ->
                reply.statusCode() == 200
                    ? pipe(request, start, reply)
                    : SubRequests.Part.read(Service.GAME, reply)
                        .onSuccess(part -> part.relayTo(response))
                        .<Void>mapEmpty())
        .onFailure(
            failure -> {
              if (response.headWritten()) {
                NettyChannels.reset(request.connection());
              } else {
                Problem.unavailable(Service.GAME).send(response);
              }
            });
  }

  private static Future<Void> pipe(
      HttpServerRequest request, Buffer start, HttpClientResponse games) {
    HttpServerResponse response =
        request
            .response()
            .setChunked(true)
            .putHeader("Content-Type", "application/json")
            .putHeader("Cache-Control", "no-store")
            .putHeader("Content-Disposition", "attachment; filename=\"quoridor-data.json\"");
    response.write(start);
    return games
        .pipe()
        .endOnComplete(false)
        .to(response)
        .onFailure(failure -> games.request().reset())
        .compose(sent -> response.end("}\n"))
        // HTTP/1.0 has no chunks, so the answer ends with its connection.
        .compose(
            ended ->
                request.version() == HttpVersion.HTTP_1_0
                    ? request.connection().close()
                    : Future.succeededFuture());
  }
}
