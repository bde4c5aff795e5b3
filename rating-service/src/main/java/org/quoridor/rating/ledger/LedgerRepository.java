package org.quoridor.rating.ledger;

import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.PlayerDirectory;

/** Reads the ledger, which records every rating change. */
@Singleton
public class LedgerRepository implements PanacheRepository<LedgerEntity> {
  private final PlayerDirectory players;

  LedgerRepository(PlayerDirectory players) {
    this.players = players;
  }

  /** One change of a player's rating. */
  public record RatingChange(
      String gameId,
      @Schema(examples = "1500") long before,
      @Schema(examples = "1662") long after,
      Instant at,
      @Schema(description = "An admin voided the game, and this undoes its change.")
          boolean refund) {}

  /** A very short game, past the number that one pair may play in a day. */
  public record FairPlayFlag(String gameId, String winner, String loser, int plies, Instant at) {}

  /** Newest first. Wins and losses are queried separately, so that each is a short index scan. */
  public Page<RatingChange> history(UUID player, PageRequest page) {
    List<LedgerEntity> rows =
        Stream.of("winnerId", "loserId")
            .flatMap(
                side ->
                    find(side + " = ?1 and id < ?2 order by id desc", player, page.below())
                        .range(0, page.limit())
                        .list()
                        .stream())
            .sorted(Comparator.<LedgerEntity>comparingLong(row -> row.id).reversed())
            .toList();
    return Page.of(rows, page.limit(), last -> Cursor.of(last.id))
        .map(
            row -> {
              boolean won = row.winnerId.equals(player);
              return new RatingChange(
                  row.gameId.toString(),
                  Math.round(won ? row.winnerBefore : row.loserBefore),
                  Math.round(won ? row.winnerAfter : row.loserAfter),
                  row.at,
                  row.refund);
            });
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

  Optional<LedgerEntity> game(UUID gameId) {
    return find("gameId = ?1 and not refund", gameId).firstResultOptional();
  }
}
