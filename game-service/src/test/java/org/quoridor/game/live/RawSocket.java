package org.quoridor.game.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

/** A WebSocket client that reads, and answers pings, only when a test says so. */
final class RawSocket implements AutoCloseable {
  private static final int TEXT = 1;
  private static final int PING = 9;
  private static final int PONG = 10;

  private final Socket socket = new Socket();
  private final DataInputStream in;

  RawSocket(Http caller, String game) throws IOException {
    socket.setSoTimeout(60_000);
    socket.setReceiveBufferSize(4096);
    socket.connect(new InetSocketAddress(caller.server().getHost(), caller.server().getPort()));
    in = new DataInputStream(socket.getInputStream());
    socket
        .getOutputStream()
        .write(
            String.join(
                    "\r\n",
                    "GET /api/v1" + game + "/socket HTTP/1.1",
                    "Host: test",
                    "Upgrade: websocket",
                    "Connection: Upgrade",
                    "Sec-WebSocket-Version: 13",
                    "Sec-WebSocket-Key: " + Base64.getEncoder().encodeToString(new byte[16]),
                    "Authorization: Bearer " + caller.token(),
                    "",
                    "")
                .getBytes(StandardCharsets.UTF_8));
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readByte());
    }
    assertThat(head).startsWith("HTTP/1.1 101");
  }

  /** Skips to the next ping frame, and returns its payload. */
  byte[] awaitPing() throws IOException {
    return await(PING);
  }

  void pong(byte[] payload) throws IOException {
    write(PONG, payload);
  }

  /** Sends a message, and returns the answer of the given type. */
  JsonNode ask(String message, String type) throws IOException {
    write(TEXT, message.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    while (true) {
      JsonNode answer = Answer.parse(new String(await(TEXT), StandardCharsets.UTF_8));
      if (answer.get("type").asText().equals(type)) {
        return answer;
      }
    }
  }

  private byte[] await(int wanted) throws IOException {
    while (true) {
      int opcode = in.readUnsignedByte() & 15;
      int length = in.readUnsignedByte();
      byte[] payload = in.readNBytes(length == 126 ? in.readUnsignedShort() : length);
      if (opcode == wanted) {
        return payload;
      }
    }
  }

  // Short frames only, under a mask of zeros.
  private void write(int opcode, byte[] payload) throws IOException {
    socket
        .getOutputStream()
        .write(new byte[] {(byte) (128 | opcode), (byte) (128 | payload.length), 0, 0, 0, 0});
    socket.getOutputStream().write(payload);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
