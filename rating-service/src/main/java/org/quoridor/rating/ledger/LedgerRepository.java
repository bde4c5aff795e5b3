package org.quoridor.rating.ledger;

import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.Repository;

/** Reads the ledger, which records every rating change. */
@Singleton
public class LedgerRepository extends Repository implements PanacheRepository<LedgerEntity> {
  private final PlayerRepository players;

  LedgerRepository(PlayerRepository players) {
    this.players = players;
  }

  /** One change of a player's rating. */
  public record RatingChange(
      String gameId,
      @Schema(examples = "1500") long before,
      @Schema(examples = "1662") long after,
      Instant at,
      @Schema(
              description =
                  "An admin voided the game, and this undoes its change; or, with `restored`, gives"
                      + " it back.")
          boolean refund,
      @Schema(description = "In a refund: an admin restored the game, so that it counts again.")
          boolean restored,
      @Schema(description = "The game has been voided since, and a later entry undoes it.")
          boolean voided,
      @Schema(
              nullable = true,
              description =
                  "In a refund: true if the later games were rated again, false if only the game's"
                      + " change was taken off or added.")
          @Nullable Boolean exact) {}

  /** A very short game, past the number that one pair may play in a day. */
  public record FairPlayFlag(String gameId, String winner, String loser, int plies, Instant at) {}

  /** Newest first. Wins and losses are queried separately, so that each is a short index scan. */
  public Page<RatingChange> history(UUID player, RatingCategory category, PageRequest page) {
    List<LedgerEntity> rows =
        Stream.of("winnerId", "loserId")
            .flatMap(
                side ->
                    find(
                        side + " = ?1 and id < ?2 and category = " + category + " order by id desc",
                        player,
                        page.below())
                        .range(0, page.limit())
                        .list()
                        .stream())
            .sorted(Comparator.<LedgerEntity>comparingLong(row -> row.id).reversed())
            .toList();
    Set<UUID> refunded =
        Set.copyOf(
            find(
                    "select gameId from LedgerEntity where refund and gameId in ?1 group by gameId"
                        + " having mod(max(correction), 2) = 1",
                    rows.stream().map(row -> row.gameId).toList())
                .project(UUID.class)
                .list());
    return Page.of(rows, page.limit(), last -> Cursor.of(last.id))
        .map(
            row -> {
              LedgerSide side = row.sideOf(player);
              return new RatingChange(
                  row.gameId.toString(),
                  Math.round(side.before),
                  Math.round(side.after),
                  row.at,
                  row.refund,
                  row.restores(),
                  !row.refund && refunded.contains(row.gameId),
                  row.refund ? Boolean.valueOf(side.exact) : null);
            });
  }

  /** The share of the last 10,000 live games that the first seat won; empty if there are none. */
  public Optional<Double> firstSeatScore() {
    return sql.statement(
            """
            select round(avg(winner_moved_first::int), 3) from (select winner_moved_first from ledger where category = 'LIVE' order by id desc limit 10000) latest
            having count(winner_moved_first) > 0
            """)
        .first(Double.class);
  }

  public Page<FairPlayFlag> flags(PageRequest page) {
    List<LedgerEntity> rows =
        find("flagged and id < ?1 order by id desc", page.below()).range(0, page.limit()).list();
    // One query for all the names.
    players.getAll(rows.stream().flatMap(row -> Stream.of(row.winnerId, row.loserId)).toList());
    return Page.of(rows, page.limit(), last -> Cursor.of(last.id))
        .map(
            row ->
                new FairPlayFlag(
                    row.gameId.toString(),
                    players.get(row.winnerId).username(),
                    players.get(row.loserId).username(),
                    row.plies,
                    row.at));
  }

  /** Leaves out duplicates, and the games that are in the ledger already. */
  List<LedgerEntity> onlyNew(List<LedgerEntity> games) {
    Set<UUID> seen =
        new HashSet<>(
            sql.statement(
                    "select wanted.id from "
                        + WANTED_IDS
                        + ", lateral (select from ledger where game_id = wanted.id and not refund"
                        + " limit 1) line")
                .bindIds(games.stream().map(game -> game.gameId).toList())
                .list(UUID.class));
    return games.stream().filter(game -> seen.add(game.gameId)).toList();
  }

  /** The number of the game's refunds. The ledger counts the game if that is even. */
  int corrections(UUID gameId) {
    return sql.statement("select max(correction) from ledger where game_id = :game")
        .bind("game", gameId)
        .one(Integer.class);
  }

  /** The games before a line, newest first. */
  List<LedgerEntity> gamesBelow(long line, int limit) {
    return find("id < ?1 and not refund order by id desc", line).range(0, limit - 1).list();
  }
}
