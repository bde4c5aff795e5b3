package org.quoridor.game.hub;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.vertx.core.Context;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.ServerWebSocket;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Random;
import org.quoridor.game.hub.ClientConnection.CloseReason;
import org.quoridor.platform.db.ServerClock;

/** A WebSocket. Its ping frames find a dead client, and measure the round trip to a live one. */
final class WebSocketConnection extends ClientConnection {
  private static final int UNANSWERED_PINGS_ALLOWED = 2;
  private static final int SAMPLES = 3;
  private static final Random NONCES = new SecureRandom();

  private final ServerWebSocket socket;
  private final ServerClock clock;
  private final Deque<Duration> roundTrips = new ArrayDeque<>();
  private Buffer nonce = Buffer.buffer();
  private Instant pingedAt = Instant.EPOCH;
  private int unanswered;

  WebSocketConnection(
      Context loop, HttpConnection connection, ServerWebSocket socket, ServerClock clock) {
    super(loop, connection, socket);
    this.socket = socket;
    this.clock = clock;
    socket.pongHandler(this::pong);
  }

  @Override
  void write(String message) {
    // Vert.x would flush each frame.
    ChannelPipeline pipeline = pipeline();
    ByteBuf bytes =
        pipeline
            .channel()
            .alloc()
            .ioBuffer(message.length())
            .writeBytes(message.getBytes(StandardCharsets.UTF_8));
    var unused = pipeline.write(new TextWebSocketFrame(bytes), pipeline.voidPromise());
  }

  @Override
  void flushWritten() {
    pipeline().flush();
  }

  @Override
  void end(CloseReason reason) {
    socket.close(reason.code);
  }

  @Override
  void probe() {
    if (unanswered >= UNANSWERED_PINGS_ALLOWED) {
      drop();
      return;
    }
    unanswered++;
    nonce = Buffer.buffer().appendLong(NONCES.nextLong());
    pingedAt = clock.now();
    socket.writePing(nonce);
  }

  // Only the first pong that echoes the last nonce is sampled, so old or forged ones are ignored.
  private void pong(Buffer echo) {
    heardFrom();
    if (echo.length() > 0 && echo.equals(nonce)) {
      nonce = Buffer.buffer();
      Duration sample = Duration.between(pingedAt, clock.now());
      roundTrips.addLast(sample.isNegative() ? Duration.ZERO : sample);
      if (roundTrips.size() > SAMPLES) {
        roundTrips.removeFirst();
      }
    }
  }

  /**
   * Runs the action when a frame is over the limit. Vert.x would cut the connection, before the
   * client could be told why. Netty discards whatever follows the frame.
   */
  void onOversizedFrame(Runnable action) {
    pipeline()
        .addBefore(
            pipeline().lastContext().name(),
            "oversized-frames",
            new ChannelInboundHandlerAdapter() {
              @Override
              public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
                if (failure instanceof CorruptedWebSocketFrameException corrupt
                    && corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)) {
                  action.run();
                } else {
                  context.fireExceptionCaught(failure);
                }
              }
            });
  }

  void heardFrom() {
    unanswered = 0;
  }

  /** The shortest recent round trip: a client can make a sample longer, but never shorter. */
  Duration roundTrip() {
    return roundTrips.stream().min(Comparator.naturalOrder()).orElse(Duration.ZERO);
  }
}
