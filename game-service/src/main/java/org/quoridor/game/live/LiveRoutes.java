package org.quoridor.game.live;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.ServerWebSocket;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Function;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.QueryParameters;
import org.quoridor.common.auth.AccessToken;
import org.quoridor.common.auth.TokenVerifier;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Viewer;

/**
 * Opens event streams and sockets. They are plain Vert.x routes because they need what JAX-RS and
 * Quarkus's sockets hide: the size of the write queue, and a refusal before the upgrade.
 */
@Singleton
class LiveRoutes {
  private static final String BEARER = "bearer ";

  private final Hub hub;
  private final Doorman doorman;
  private final SocketReader reader;
  private final StreamLimits limits;

  private final TokenVerifier tokens;
  private final GameStore store;
  private final ServerClock clock;
  private final PendingMoves pending;

  LiveRoutes(
      Hub hub,
      Doorman doorman,
      SocketReader reader,
      StreamLimits limits,
      TokenVerifier tokens,
      GameStore store,
      ServerClock clock,
      PendingMoves pending) {
    this.pending = pending;
    this.hub = hub;
    this.doorman = doorman;
    this.reader = reader;
    this.limits = limits;

    this.tokens = tokens;
    this.store = store;
    this.clock = clock;
  }

  /** A request that has passed every check. */
  private record Admitted(
      HttpServerRequest request,
      Context loop,
      StoredGame game,
      Optional<AccessToken> token,
      boolean wantsLegalMoves,
      StreamLimits.Place place) {}

  void register(@Observes Router router) {
    router.get("/api/v1/games/:id/events").handler(route -> open(route, this::events));
    router.get("/api/v1/games/:id/socket").handler(route -> open(route, this::upgrade));
  }

  private void open(RoutingContext route, Function<Admitted, Future<?>> connect) {
    HttpServerRequest request = route.request().pause();
    Context loop = Vertx.currentContext();
    loop.executeBlocking(() -> admit(route, loop), false)
        .compose(
            admitted ->
                Future.succeededFuture(admitted)
                    .compose(it -> connect.apply(it).mapEmpty())
                    .onFailure(failure -> admitted.place().release()))
        .onFailure(failure -> ApiException.from(failure).send(request.resume().response()));
  }

  private Admitted admit(RoutingContext route, Context loop) {
    HttpServerRequest request = route.request();
    Optional<AccessToken> token =
        Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
            .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
            .map(header -> tokens.read(header.substring(BEARER.length()).strip()));
    token.ifPresent(tokens::current);
    boolean wantsLegalMoves =
        QueryParameters.flag("legalMoves", request.getParam("legalMoves", "false"));
    StoredGame game = store.load(GameStore.id(route.pathParam("id")));
    StreamLimits.Place place = limits.reserve(RateLimiter.address(request));
    try {
      token.ifPresent(it -> place.claimFor(it.issuedTo().id()));
    } catch (ApiException refusal) {
      place.release();
      throw refusal;
    }
    return new Admitted(request, loop, game, token, wantsLegalMoves, place);
  }

  private Future<?> events(Admitted admitted) {
    HttpServerRequest request = admitted.request().resume();
    if (request.response().closed()) {
      return Future.failedFuture(ErrorCode.BAD_REQUEST.because("The client hung up."));
    }
    Watcher watcher = watch(admitted, new EventLine(admitted.loop(), request));
    // The end handler is also called when the connection closes.
    request.response().endHandler(unused -> closed(admitted, watcher));
    doorman.admit(watcher, admitted.game(), () -> {});
    return Future.succeededFuture();
  }

  private Future<?> upgrade(Admitted admitted) {
    ApiException noUpgrade =
        ErrorCode.BAD_REQUEST.because("This route is a WebSocket: upgrade to it.");
    HttpServerRequest request = admitted.request();
    if (!request.headers().contains(HttpHeaders.UPGRADE, HttpHeaders.WEBSOCKET, true)) {
      return Future.failedFuture(noUpgrade);
    }
    return request
        .toWebSocket()
        .recover(failure -> Future.failedFuture(noUpgrade))
        .onSuccess(socket -> listen(admitted, socket));
  }

  private void listen(Admitted admitted, ServerWebSocket socket) {
    SocketLine line =
        new SocketLine(admitted.loop(), admitted.request().connection(), socket, clock);
    Watcher watcher = watch(admitted, line);
    SocketInbox inbox =
        new SocketInbox(
            admitted.loop(),
            socket,
            (message, done) -> reader.read(watcher, admitted.place(), message, done));
    Runnable tooLarge =
        () ->
            hub.dismiss(
                watcher,
                ErrorCode.TOO_LARGE.because("A message is at most 8 KiB."),
                Line.Closure.UNREADABLE);
    line.onOversizedFrame(tooLarge);
    socket.closeHandler(unused -> closed(admitted, watcher));
    socket.binaryMessageHandler(
        unused ->
            hub.dismiss(
                watcher,
                ErrorCode.BAD_REQUEST.because("Send JSON as text."),
                Line.Closure.UNREADABLE));
    socket.exceptionHandler(failure -> tooLarge.run());
    socket.textMessageHandler(
        text -> {
          line.heardFrom();
          inbox.add(new SocketInbox.Message(text, pending.arrive(watcher.game), line.roundTrip()));
        });
    doorman.admit(
        watcher,
        admitted.game(),
        () -> {
          inbox.proceed();
          line.whileOpen(line::probe);
        });
  }

  private Watcher watch(Admitted admitted, Line line) {
    Watcher watcher =
        new Watcher(
            admitted.game().id(),
            line,
            admitted.wantsLegalMoves(),
            RateLimiter.address(admitted.request()),
            Viewer.of(null, admitted.request()).baseUrl(),
            clock.now());
    watcher.token = admitted.token().orElse(null);

    return watcher;
  }

  private void closed(Admitted admitted, Watcher watcher) {
    watcher.line.markClosed();
    admitted.place().release();
    doorman.leave(watcher);
  }
}
