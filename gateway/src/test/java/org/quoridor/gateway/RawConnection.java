package org.quoridor.gateway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** One end of a TCP connection, for what no HTTP client or server would send, or leave unread. */
final class RawConnection implements AutoCloseable {
  private static final int TIMEOUT_MILLIS = 60_000;

  /** More than the kernel's buffers hold. */
  private static final long MAX_BUFFERED_BYTES = 128 << 20;

  private final Socket socket;
  private final AtomicLong flooded = new AtomicLong();

  RawConnection(Socket socket) throws IOException {
    this.socket = socket;
    socket.setSoTimeout(TIMEOUT_MILLIS);
  }

  RawConnection send(String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    return this;
  }

  /** What comes up to and including the text. */
  String readTo(String end) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.indexOf(end, Math.max(0, text.length() - end.length())) < 0) {
      int next = socket.getInputStream().read();
      if (next < 0) {
        throw new IOException("Closed after: " + text);
      }
      text.append((char) next);
    }
    return text.toString();
  }

  String readHead() throws IOException {
    return readTo("\r\n\r\n");
  }

  /** What comes until an orderly close. */
  String readAll() throws IOException {
    return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
  }

  /** Whether the other end closes or resets the connection. */
  boolean closes() throws IOException {
    try {
      socket.getInputStream().transferTo(OutputStream.nullOutputStream());
      return true;
    } catch (SocketTimeoutException stillOpen) {
      return false;
    } catch (SocketException reset) {
      return true;
    }
  }

  /**
   * Sends the text over and over, and returns once every buffer on the way is full. The result
   * completes when the connection has been closed.
   */
  CompletableFuture<Void> flood(String text) {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    Thread sender =
        new Thread(
            () -> {
              try {
                while (true) {
                  send(text);
                  flooded.incrementAndGet();
                }
              } catch (IOException e) {
                closed.complete(null);
              }
            });
    sender.setDaemon(true);
    sender.start();
    AtomicLong before = new AtomicLong(-1);
    GatewayFixture.eventually(
        () -> flooded.get() > 0 && before.getAndSet(flooded.get()) == flooded.get());
    assertThat(flooded.get() * text.length()).as("bytes in buffers").isLessThan(MAX_BUFFERED_BYTES);
    return closed;
  }

  /** Reads all that the other end has flooded so far, and some more. */
  void drain(RawConnection flooder, int textLength) throws IOException {
    socket.getInputStream().skipNBytes((flooder.flooded.get() + 100) * textLength);
  }

  /** Ends as a killed process does when it has input unread. */
  void reset() throws IOException {
    socket.setSoLinger(true, 0);
    socket.close();
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
