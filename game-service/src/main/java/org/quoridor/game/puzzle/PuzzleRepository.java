package org.quoridor.game.puzzle;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Position;
import org.quoridor.engine.puzzle.Puzzle;
import org.quoridor.engine.puzzle.ShippedPuzzles;
import org.quoridor.engine.puzzle.Theme;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Transactions;

/** Stores puzzles, and chooses among them. */
@Singleton
public class PuzzleRepository extends Repository
    implements PanacheRepositoryBase<PuzzleEntity, String> {
  /** Beyond this many, games are no longer searched for more. */
  private static final int MAX_PUZZLES = 50_000;

  /** The next puzzle is drawn from so many on each side of the solver's rating. */
  private static final int CHOICES = 15;

  private static final int DAILY_RATING = 1500;

  private static final String NEAREST =
      """
      with unseen as not materialized (
        select id, rating from puzzles
        where (:theme::text is null or :theme::text = any(themes))
          and not exists (select from puzzle_attempts where player_id = :player and puzzle_id = id))
      select id from (
        (select * from unseen where rating >= :rating order by rating limit %1$d) union all
        (select * from unseen where rating < :rating order by rating desc limit %1$d)) near
      order by abs(rating - :rating) > 200, random() limit 1
      """
          .formatted(CHOICES);

  private volatile boolean stocked;
  private final Transactions transactions;

  PuzzleRepository(Transactions transactions) {
    this.transactions = transactions;
  }

  private record Row(String id, String position, String solution, int rating, List<String> themes) {
    static Row of(Puzzle puzzle) {
      return new Row(
          puzzle.id(),
          puzzle.position().toString(),
          puzzle.solutionText(),
          puzzle.rating(),
          puzzle.themes().stream().map(Theme::name).toList());
    }
  }

  /**
   * Adds the shipped puzzles that are missing, at the first use, which keeps it out of the start.
   * Call it outside a transaction.
   */
  void stock() {
    if (!stocked) {
      add(ShippedPuzzles.load(), null);
      int filled;
      do {
        filled = fillInThemes();
      } while (filled > 0);
      stocked = true;
    }
  }

  /** Gives themes to a batch of the puzzles that were stored without, and returns how many. */
  int fillInThemes() {
    return transactions.call(
        () ->
            sql.statement(
                    "update puzzles set themes = filled.themes from"
                        + " json_populate_recordset(null::puzzles, :rows::json) filled where"
                        + " puzzles.id = filled.id")
                .bindRows(
                    sql
                        .statement(
                            "select id, position, solution from puzzles where themes is null order"
                                + " by id limit 1000 for update")
                        .list(PuzzleEntity.class)
                        .stream()
                        .map(row -> Map.of("id", row.id, "themes", row.puzzle().themes()))
                        .toList())
                .run());
  }

  public boolean full() {
    return sql.statement("select from puzzles limit 1 offset " + (MAX_PUZZLES - 1)).exists();
  }

  /** Skips a puzzle that is stored already, or whose mirror image is. */
  public void add(List<Puzzle> puzzles, @Nullable UUID game) {
    sql.statement(
            """
            insert into puzzles (id, position, solution, rating, themes, deviation, game_id)
            select id, position, solution, rating, themes, :deviation, :game::uuid from json_populate_recordset(null::puzzles, :rows::json)
            order by id on conflict do nothing
            """)
        .bindRows(puzzles.stream().map(Row::of).toList())
        .bind("deviation", PuzzleRating.NEW_PUZZLE_DEVIATION)
        .bind("game", game)
        .run();
  }

  /** The puzzle, or 404. */
  PuzzleEntity get(String id) {
    stock();
    return transactions
        .call(() -> findByIdOptional(id.strip().toLowerCase(Locale.ROOT)))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("There is no puzzle with this id."));
  }

  /** One near the rating that the player has not tried, unless they have tried them all. */
  PuzzleEntity near(double rating, @Nullable Theme theme, @Nullable UUID player) {
    stock();
    return get(
        nearest(rating, theme, Objects.requireNonNullElseGet(player, UUID::randomUUID))
            .or(() -> nearest(rating, theme, UUID.randomUUID()))
            .orElseThrow());
  }

  private Optional<String> nearest(double rating, @Nullable Theme theme, UUID player) {
    return sql.statement(NEAREST)
        .bind("player", player)
        .bind("rating", rating)
        .bind("theme", theme)
        .first(String.class);
  }

  /**
   * Of those that the player has failed and not solved since, the one tried longest ago; or 404.
   */
  PuzzleEntity failedBy(UUID player, @Nullable Theme theme) {
    stock();
    return get(
        sql.statement(
                """
                select id from puzzle_attempts join puzzles on id = puzzle_id
                where player_id = :player and not solved and not solved_later
                  and (:theme::text is null or :theme::text = any(themes))
                order by tried_at nulls first, id limit 1
                """)
            .bind("player", player)
            .bind("theme", theme)
            .first(String.class)
            .orElseThrow(
                () -> CommonError.NOT_FOUND.because("You have no such failed puzzle to retry.")));
  }

  /**
   * The first request of a day in UTC chooses its puzzle, among those that have been chosen least.
   */
  PuzzleEntity daily() {
    stock();
    String day = LocalDate.ofInstant(clock.now(), ZoneOffset.UTC).toString();
    return get(
        chosenFor(day)
            .or(
                () -> {
                  sql.statement(
                          """
                          insert into daily_puzzles select :day::date, id from puzzles
                          order by (select count(*) from daily_puzzles where puzzle_id = id), abs(rating - :rating) > 400, id limit 1
                          on conflict do nothing
                          """)
                      .bind("day", day)
                      .bind("rating", DAILY_RATING)
                      .run();
                  return chosenFor(day);
                })
            .orElseThrow());
  }

  private Optional<String> chosenFor(String day) {
    return sql.statement("select puzzle_id from daily_puzzles where day = :day::date")
        .bind("day", day)
        .first(String.class);
  }

  /** The position of the puzzle with this id, or of the day's for {@code daily}; or 404. */
  public Position positionOf(String id) {
    return (id.equals("daily") ? daily() : get(id)).puzzle().position();
  }
}
