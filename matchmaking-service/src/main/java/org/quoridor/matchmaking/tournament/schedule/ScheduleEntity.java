package org.quoridor.matchmaking.tournament.schedule;

import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.stream.LongStream;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;

/**
 * A tournament that recurs. Its next occurrence is made when the latest has started or been
 * cancelled.
 */
@Entity
@Table(name = "tournament_schedules")
public class ScheduleEntity {
  @Id public UUID id;

  @Column(insertable = false, updatable = false)
  public long number;

  @Embedded public TournamentTerms terms;

  @Enumerated(EnumType.STRING)
  public Period every;

  public String timeZone;
  public Instant firstStartsAt;
  Instant latestStartsAt;

  /** How often a schedule holds its tournament. */
  public enum Period {
    HOUR,
    DAY,
    WEEK,
    MONTH
  }

  /**
   * The first start after this time. Days, weeks and months keep their local time when the clocks
   * change. In a month that lacks the day, it is the last.
   */
  public Instant startAfter(Instant time) {
    ChronoUnit unit =
        switch (every) {
          case HOUR -> ChronoUnit.HOURS;
          case DAY -> ChronoUnit.DAYS;
          case WEEK -> ChronoUnit.WEEKS;
          case MONTH -> ChronoUnit.MONTHS;
        };
    ZonedDateTime first = firstStartsAt.atZone(ZoneId.of(timeZone));
    return LongStream.iterate(unit.between(first, time.atZone(first.getZone())), count -> count + 1)
        .mapToObj(count -> first.plus(count, unit).toInstant())
        .filter(time::isBefore)
        .findFirst()
        .orElseThrow();
  }
}
