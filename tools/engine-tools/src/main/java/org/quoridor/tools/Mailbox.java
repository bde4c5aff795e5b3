package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.quoridor.cli.OperatorError;

/** The socket's messages that wait for one thread. */
final class Mailbox {
  private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();

  void add(JsonNode message) {
    messages.add(message);
  }

  boolean isEmpty() {
    return messages.isEmpty();
  }

  JsonNode take() {
    try {
      return messages.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperatorError("Interrupted.", e);
    }
  }
}
