package org.quoridor.engine.puzzle;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The puzzles that come with the server, which {@code ./quoridor puzzles} found in self-play. */
public final class ShippedPuzzles {
  private ShippedPuzzles() {}

  public static List<Puzzle> load() {
    try (InputStream file = ShippedPuzzles.class.getResourceAsStream("puzzles.txt")) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(Puzzle::parse)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
