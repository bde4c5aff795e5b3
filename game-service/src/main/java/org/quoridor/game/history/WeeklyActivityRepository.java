package org.quoridor.game.history;

import jakarta.inject.Singleton;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.game.store.GameSearchRepository;
import org.quoridor.platform.db.Repository;

/** Counts the community's weeks, and keeps the count of each that has ended. */
@Singleton
public class WeeklyActivityRepository extends Repository {
  private static final int WEEKS = 8;

  private final GameSearchRepository search;

  WeeklyActivityRepository(GameSearchRepository search) {
    this.search = search;
  }

  /** Who played in a week. Guests count, and bot accounts do not. */
  public record ActivityWeek(
      @Schema(description = "Its Monday, in UTC.", examples = "2027-01-04") String week,
      long games,
      long activePlayers,
      @Schema(description = "Their first game was in this week.") long newPlayers,
      long returningPlayers) {}

  /** This week, and those of the seven before it in which anyone played. */
  List<ActivityWeek> latest() {
    LocalDate current = LocalDate.ofInstant(clock.now(), ZoneOffset.UTC).with(DayOfWeek.MONDAY);
    return Stream.concat(
            Stream.of(week(current, count(current))),
            IntStream.range(1, WEEKS)
                .mapToObj(current::minusWeeks)
                .map(monday -> week(monday, ended(monday)))
                .filter(week -> week.games() > 0))
        .toList();
  }

  private static ActivityWeek week(LocalDate monday, GameSearchRepository.Activity counted) {
    return new ActivityWeek(
        monday.toString(),
        counted.games(),
        counted.activePlayers(),
        counted.newPlayers(),
        counted.activePlayers() - counted.newPlayers());
  }

  private GameSearchRepository.Activity count(LocalDate monday) {
    Instant from = monday.atStartOfDay(ZoneOffset.UTC).toInstant();
    return search.activity(from, from.plus(Duration.ofDays(7)));
  }

  private GameSearchRepository.Activity ended(LocalDate monday) {
    return sql.statement("select * from weekly_activity where week = :week")
        .bind("week", monday)
        .first(GameSearchRepository.Activity.class)
        .orElseGet(
            () -> {
              GameSearchRepository.Activity counted = count(monday);
              sql.statement(
                      "insert into weekly_activity values (:week, :games, :active, :new) on"
                          + " conflict do nothing")
                  .bindAll(
                      Map.of(
                          "week",
                          monday,
                          "games",
                          counted.games(),
                          "active",
                          counted.activePlayers(),
                          "new",
                          counted.newPlayers()))
                  .run();
              return counted;
            });
  }
}
