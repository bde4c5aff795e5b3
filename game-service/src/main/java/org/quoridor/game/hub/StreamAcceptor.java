package org.quoridor.game.hub;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.ServerWebSocket;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.quoridor.game.hub.ClientConnection.CloseReason;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.CommonLimit;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.TokenVerifier;
import org.quoridor.platform.db.DatabaseMonitor;
import org.quoridor.platform.db.ServerClock;

/**
 * Opens event streams and sockets. They are plain Vert.x routes because they need what JAX-RS and
 * Quarkus's sockets hide: the size of the write queue, and a refusal before the upgrade.
 */
@Singleton
public class StreamAcceptor {
  private static final String BEARER = "bearer ";

  private final Hub hub;
  private final Pinger pinger;
  private final StreamLimits limits;
  private final RateLimiter limiter;
  private final TokenVerifier tokens;
  private final DatabaseMonitor database;
  private final ServerClock clock;

  StreamAcceptor(
      Hub hub,
      Pinger pinger,
      StreamLimits limits,
      RateLimiter limiter,
      TokenVerifier tokens,
      DatabaseMonitor database,
      ServerClock clock) {
    this.hub = hub;
    this.pinger = pinger;
    this.limits = limits;
    this.limiter = limiter;
    this.tokens = tokens;
    this.database = database;
    this.clock = clock;
  }

  /** A request that has passed every check. */
  private record Admitted<S>(
      StreamHandler<S> handler,
      S state,
      HttpServerRequest request,
      Context loop,
      Optional<AccessToken> token,
      StreamLimits.Reservation reservation) {}

  /** Serves the event stream {@code path/events} and the WebSocket {@code path/socket}. */
  public <S> void serve(Router router, String path, StreamHandler<S> handler) {
    router.get(path + "/events").handler(route -> accept(route, handler, this::openEvents));
    router.get(path + "/socket").handler(route -> accept(route, handler, this::upgrade));
  }

  private <S> void accept(
      RoutingContext route, StreamHandler<S> handler, Function<Admitted<S>, Future<?>> connect) {
    HttpServerRequest request = route.request().pause();
    Context loop = Vertx.currentContext();
    loop.executeBlocking(() -> admit(route, handler, loop), false)
        .compose(
            admitted ->
                Future.succeededFuture(admitted)
                    .compose(it -> connect.apply(it).mapEmpty())
                    .onFailure(failure -> admitted.reservation().release()))
        .onFailure(failure -> ApiException.from(failure).send(request.resume().response()));
  }

  private <S> Admitted<S> admit(RoutingContext route, StreamHandler<S> handler, Context loop) {
    if (hub.draining()) {
      throw CommonError.UNAVAILABLE.because("The server is restarting. Retry in a moment.");
    }
    HttpServerRequest request = route.request();
    Optional<AccessToken> token =
        Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
            .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
            .map(header -> tokens.read(header.substring(BEARER.length()).strip()));
    token.ifPresent(tokens::current);
    S state = handler.admit(route);
    StreamLimits.Reservation reservation = limits.reserve(RateLimiter.address(request));
    try {
      token.ifPresent(it -> reservation.claimFor(it.issuedTo().id()));
    } catch (ApiException refusal) {
      reservation.release();
      throw refusal;
    }
    return new Admitted<>(handler, state, request, loop, token, reservation);
  }

  private <S> Future<?> openEvents(Admitted<S> admitted) {
    HttpServerRequest request = admitted.request().resume();
    if (request.response().closed()) {
      return Future.failedFuture(CommonError.BAD_REQUEST.because("The client hung up."));
    }
    if (admitted.handler().needsToken() && admitted.token().isEmpty()) {
      return Future.failedFuture(
          CommonError.UNAUTHENTICATED.because(
              "Send the header \"Authorization: Bearer <accessToken>\"."));
    }
    Subscriber<S> subscriber = subscriber(admitted, new SseConnection(admitted.loop(), request));
    // The end handler is also called when the connection closes.
    request.response().endHandler(unused -> closed(admitted, subscriber));
    opened(admitted, subscriber, () -> {});
    return Future.succeededFuture();
  }

  private <S> Future<?> upgrade(Admitted<S> admitted) {
    ApiException noUpgrade =
        CommonError.BAD_REQUEST.because("This route is a WebSocket: upgrade to it.");
    HttpServerRequest request = admitted.request();
    if (!request.headers().contains(HttpHeaders.UPGRADE, HttpHeaders.WEBSOCKET, true)) {
      return Future.failedFuture(noUpgrade);
    }
    return request
        .toWebSocket()
        .recover(failure -> Future.failedFuture(noUpgrade))
        .onSuccess(
            socket -> {
              openSocket(admitted, socket);
              UpgradedRequests.markDone(request);
            });
  }

  private <S> void openSocket(Admitted<S> admitted, ServerWebSocket socket) {
    WebSocketConnection connection =
        new WebSocketConnection(admitted.loop(), admitted.request().connection(), socket, clock);
    Subscriber<S> subscriber = subscriber(admitted, connection);
    SocketInbox inbox =
        new SocketInbox(admitted.loop(), socket, message -> handle(subscriber, message));
    Runnable tooLarge =
        () ->
            hub.closeWithError(
                subscriber,
                CommonError.TOO_LARGE.because("A message is at most 8 KiB."),
                CloseReason.UNREADABLE);
    connection.onOversizedFrame(tooLarge);
    socket.closeHandler(unused -> closed(admitted, subscriber));
    socket.binaryMessageHandler(
        unused ->
            hub.closeWithError(
                subscriber,
                CommonError.BAD_REQUEST.because("Send JSON as text."),
                CloseReason.UNREADABLE));
    socket.exceptionHandler(failure -> tooLarge.run());
    socket.textMessageHandler(
        text -> {
          connection.heardFrom();
          inbox.add(admitted.handler().received(subscriber, text, connection.roundTrip()));
        });
    opened(
        admitted,
        subscriber,
        () -> {
          inbox.proceed();
          connection.whileOpen(connection::probe);
        });
  }

  private CompletionStage<?> handle(Subscriber<?> subscriber, StreamHandler.Message message) {
    return CompletableFuture.completedFuture(message)
        .thenCompose(
            it -> {
              limiter.consume(CommonLimit.REQUESTS_BY_ADDRESS, subscriber.address());
              if (database.isDown()) {
                throw ApiException.databaseUnavailable();
              }
              return it.handle();
            })
        .exceptionally(
            failure -> {
              hub.reply(subscriber, Hub.error(failure));
              return null;
            });
  }

  private <S> Subscriber<S> subscriber(Admitted<S> admitted, ClientConnection connection) {
    Subscriber<S> subscriber =
        new Subscriber<>(admitted.state(), connection, admitted.reservation(), clock.now());
    subscriber.token = admitted.token().orElse(null);
    return subscriber;
  }

  private <S> void opened(Admitted<S> admitted, Subscriber<S> subscriber, Runnable then) {
    admitted
        .handler()
        .opened(subscriber)
        .whenComplete(
            (done, failure) -> {
              if (failure == null) {
                pinger.add(subscriber);
              } else {
                hub.closeWithError(subscriber, failure, CloseReason.RESTARTING);
              }
              // The drain may have begun after this stream was admitted, and missed it.
              if (hub.draining()) {
                subscriber.connection.close(CloseReason.RESTARTING);
              }
              then.run();
            });
  }

  private <S> void closed(Admitted<S> admitted, Subscriber<S> subscriber) {
    subscriber.connection.markClosed();
    admitted.reservation().release();
    hub.unsubscribe(subscriber);
    admitted.handler().closed(subscriber);
  }
}
