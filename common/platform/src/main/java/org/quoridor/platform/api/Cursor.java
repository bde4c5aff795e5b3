package org.quoridor.platform.api;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.UUID;

/** A position in a list sorted by a number, then by id. Opaque to clients. */
public record Cursor(long key, UUID id) {
  private static final int BYTES = 3 * Long.BYTES;

  /** About 2,000 years in microseconds, so any key is a timestamp that PostgreSQL accepts. */
  public static final long MAX_KEY = 1L << 56;

  public static Cursor of(long key) {
    return new Cursor(key, new UUID(0, 0));
  }

  public static Cursor of(Instant at, UUID id) {
    long micros = at.getEpochSecond() * 1_000_000 + at.getNano() / 1_000;
    return new Cursor(micros, id);
  }

  public Instant instant() {
    return Instant.EPOCH.plus(key, ChronoUnit.MICROS);
  }

  static Cursor parse(String text) {
    if (text.matches("[\\w-]{32}")) {
      ByteBuffer bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
      Cursor cursor = new Cursor(bytes.getLong(), new UUID(bytes.getLong(), bytes.getLong()));
      if (cursor.key > -MAX_KEY && cursor.key < MAX_KEY) {
        return cursor;
      }
    }
    throw CommonError.BAD_REQUEST.because("Parameter \"cursor\" must be the \"next\" of a page.");
  }

  @Override
  public String toString() {
    ByteBuffer bytes =
        ByteBuffer.allocate(BYTES)
            .putLong(key)
            .putLong(id.getMostSignificantBits())
            .putLong(id.getLeastSignificantBits());
    return Base64.getUrlEncoder().encodeToString(bytes.array());
  }
}
