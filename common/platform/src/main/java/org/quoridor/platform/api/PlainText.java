package org.quoridor.platform.api;

import java.text.Normalizer;

/** Cleans text as people type or paste it. */
public final class PlainText {
  private PlainText() {}

  /**
   * One line with single spaces. Drops invisible characters, except the joiners that Persian and
   * emoji need.
   */
  public static String line(String typed) {
    return Normalizer.normalize(typed, Normalizer.Form.NFC)
        .replaceAll("[\\p{Cf}&&[^\\u200C\\u200D]]", "")
        .replaceAll("[\\p{Z}\\p{Cc}]+", " ")
        .strip();
  }
}
