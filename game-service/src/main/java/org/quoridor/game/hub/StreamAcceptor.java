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
import java.util.function.Function;
import org.quoridor.game.hub.ClientConnection.CloseReason;
import org.quoridor.game.hub.StreamHandler.Session;
import org.quoridor.game.hub.Subscriber.Credentials;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.site.SiteAccess;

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
  private final ServerClock clock;
  private final StreamAuthenticator authenticator;
  private final CommandDispatcher commands;
  private final SiteAccess access;

  StreamAcceptor(
      Hub hub,
      Pinger pinger,
      StreamLimits limits,
      ServerClock clock,
      StreamAuthenticator authenticator,
      CommandDispatcher commands,
      SiteAccess access) {
    this.access = access;
    this.hub = hub;
    this.pinger = pinger;
    this.limits = limits;
    this.clock = clock;
    this.authenticator = authenticator;
    this.commands = commands;
  }

  /** A request that has passed every check. */
  private record Admitted(
      Session session,
      boolean needsToken,
      HttpServerRequest request,
      Context loop,
      Optional<Credentials> credentials,
      StreamLimits.Reservation reservation) {}

  /** Serves the event stream {@code path/events} and the WebSocket {@code path/socket}. */
  public void serve(Router router, String path, StreamHandler handler) {
    router.get(path + "/events").handler(route -> accept(route, handler, this::openEvents));
    router.get(path + "/socket").handler(route -> accept(route, handler, this::upgrade));
  }

  private void accept(
      RoutingContext route, StreamHandler handler, Function<Admitted, Future<?>> connect) {
    HttpServerRequest request = route.request().pause();
    Context loop = Vertx.currentContext();
    Future.succeededFuture(request)
        .compose(start -> Future.fromCompletionStage(credentialsOf(request), loop))
        .map(
            credentials -> {
              // A browser's socket cannot have the header, so it sends its token as a message.
              if (credentials.isEmpty() && !isUpgrade(request)) {
                access.check(null);
              }
              return credentials;
            })
        .compose(
            credentials ->
                Future.fromCompletionStage(handler.admit(route), loop)
                    .map(
                        session ->
                            new Admitted(
                                session,
                                handler.needsToken(),
                                request,
                                loop,
                                credentials,
                                reserve(request, credentials))))
        .compose(
            admitted ->
                Future.succeededFuture(admitted)
                    .compose(it -> connect.apply(it).mapEmpty())
                    .onFailure(failure -> admitted.reservation().release()))
        .onFailure(failure -> ApiException.from(failure).send(request.resume().response()));
  }

  private CompletableFuture<Optional<Credentials>> credentialsOf(HttpServerRequest request) {
    if (hub.draining()) {
      throw CommonError.UNAVAILABLE.because("The server is restarting. Retry in a moment.");
    }
    String header = request.getHeader(HttpHeaders.AUTHORIZATION);
    return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        ? authenticator.verify(header.substring(BEARER.length()).strip()).thenApply(Optional::of)
        : CompletableFuture.completedFuture(Optional.empty());
  }

  private StreamLimits.Reservation reserve(
      HttpServerRequest request, Optional<Credentials> credentials) {
    StreamLimits.Reservation reservation = limits.reserve(RateLimiter.address(request));
    try {
      credentials.ifPresent(it -> reservation.claimFor(it.player()));
    } catch (ApiException refusal) {
      reservation.release();
      throw refusal;
    }
    return reservation;
  }

  private Future<?> openEvents(Admitted admitted) {
    HttpServerRequest request = admitted.request().resume();
    if (request.response().closed()) {
      return Future.failedFuture(CommonError.BAD_REQUEST.because("The client hung up."));
    }
    if ((admitted.needsToken() || access.membersOnly()) && admitted.credentials().isEmpty()) {
      return Future.failedFuture(
          CommonError.UNAUTHENTICATED.because(
              "Send the header \"Authorization: Bearer <accessToken>\"."));
    }
    Subscriber subscriber = subscriber(admitted, new SseConnection(admitted.loop(), request));
    // The end handler is also called when the connection closes.
    request.response().endHandler(unused -> closed(subscriber));
    opened(admitted, subscriber, () -> {});
    return Future.succeededFuture();
  }

  private Future<?> upgrade(Admitted admitted) {
    ApiException noUpgrade =
        CommonError.BAD_REQUEST.because("This route is a WebSocket: upgrade to it.");
    HttpServerRequest request = admitted.request();
    if (!isUpgrade(request)) {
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

  private static boolean isUpgrade(HttpServerRequest request) {
    return request.headers().contains(HttpHeaders.UPGRADE, HttpHeaders.WEBSOCKET, true);
  }

  private void openSocket(Admitted admitted, ServerWebSocket socket) {
    WebSocketConnection connection =
        new WebSocketConnection(admitted.loop(), admitted.request().connection(), socket, clock);
    Subscriber subscriber = subscriber(admitted, connection);
    SocketInbox inbox = new SocketInbox(admitted.loop(), socket);
    Runnable tooLarge =
        () ->
            hub.closeWithError(
                subscriber,
                CommonError.TOO_LARGE.because("A message is at most 8 KiB."),
                CloseReason.UNREADABLE);
    connection.onOversizedFrame(tooLarge);
    socket.closeHandler(unused -> closed(subscriber));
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
          inbox.add(commands.receive(subscriber, admitted.session(), text, connection.roundTrip()));
        });
    opened(
        admitted,
        subscriber,
        () -> {
          inbox.proceed();
          connection.whileOpen(connection::probe);
        });
  }

  private Subscriber subscriber(Admitted admitted, ClientConnection connection) {
    Subscriber subscriber = new Subscriber(connection, admitted.reservation(), clock.now());
    subscriber.credentials = admitted.credentials().orElse(null);
    hub.subscribers.add(subscriber);
    return subscriber;
  }

  private void opened(Admitted admitted, Subscriber subscriber, Runnable then) {
    subscriber.held = access.membersOnly() && admitted.credentials().isEmpty();
    var unused =
        CompletableFuture.runAsync(
                () -> {
                  if (!subscriber.held) {
                    admitted.session().opened(subscriber);
                  }
                },
                hub)
            .whenComplete(
                (done, failure) -> {
                  if (failure == null) {
                    pinger.add(subscriber, admitted.session().endsWithItsTopic());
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

  private void closed(Subscriber subscriber) {
    subscriber.connection.markClosed();
    subscriber.reservation.release();
    hub.closed(subscriber);
  }
}
