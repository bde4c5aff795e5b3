package org.quoridor.engine.bot;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * Loads the {@link Network}'s weights, one byte each, from the file that {@code Training} writes.
 */
final class TrainedWeights {
  private TrainedWeights() {}

  static byte[] load() {
    try (InputStream in = TrainedWeights.class.getResourceAsStream("weights.bin")) {
      return Objects.requireNonNull(in, "weights.bin is not on the class path").readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
