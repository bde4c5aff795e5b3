package org.quoridor.rating.ledger;

import jakarta.persistence.Embeddable;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.Rating;

/** One player's part of a ledger line. */
@Embeddable
class LedgerSide {
  double before;
  double after;

  // The rest of the player's state before the line. Null in a line of the first release, unless
  // LedgerBackfill has reproduced it.
  @Nullable Double deviation;
  @Nullable Double volatility;
  @Nullable Instant lastPlayedAt;

  /**
   * In a refund: the player's later games were rated again. Otherwise the game's change was
   * subtracted, or added again.
   */
  boolean exact;

  void set(PlayerRecord from, PlayerRecord to) {
    before = from.rating().value();
    after = to.rating().value();
    deviation = from.rating().deviation();
    volatility = from.rating().volatility();
    lastPlayedAt = from.lastPlayedAt();
  }

  /** The player's state before the line, without counts of games. */
  Optional<PlayerRecord> state() {
    return deviation == null || volatility == null
        ? Optional.empty()
        : Optional.of(
            new PlayerRecord(new Rating(before, deviation, volatility), 0, 0, lastPlayedAt));
  }

  double change() {
    return after - before;
  }

  /** The five values as numbers, with NaN for null and the time in microseconds. */
  double[] toArray() {
    return new double[] {
      before,
      after,
      Objects.requireNonNullElse(deviation, Double.NaN),
      Objects.requireNonNullElse(volatility, Double.NaN),
      lastPlayedAt == null ? Double.NaN : Instant.EPOCH.until(lastPlayedAt, ChronoUnit.MICROS)
    };
  }

  /** Reads what {@link #toArray} gave for a side whose state is known. */
  void read(double[] values, int from) {
    before = values[from];
    after = values[from + 1];
    deviation = values[from + 2];
    volatility = values[from + 3];
    lastPlayedAt =
        Double.isNaN(values[from + 4])
            ? null
            : Instant.EPOCH.plus((long) values[from + 4], ChronoUnit.MICROS);
  }
}
