package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Player;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.Sql;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/** Tells an admin what a ban with a refund would do. */
@Singleton
public class RefundPreviewer {
  private static final int VICTIMS_PREVIEWED = 100;

  private static final String VOIDS =
      "With `refund`, their rated wins are voided: they lose those points, in ratings and in"
          + " tournaments, and the losers are refunded and told. An unban needs `restore` to undo"
          + " this.";
  private static final String CLOSES_REPORTS = "The open reports about them are closed.";

  private static final List<String> REVERSIBLE =
      List.of(
          "They cannot log in, their tokens fail, and their streams close.",
          "They leave the leaderboard, and the standings of every tournament, so that others move"
              + " up.",
          VOIDS);

  private static final List<String> IRREVERSIBLE =
      List.of(
          "They lose their games in progress. An admin can void those.",
          "Their ticket, challenges and tables are cancelled.",
          "The tournaments that they organise are cancelled, unless they have started.",
          "They are withdrawn from tournaments that are not over, and miss games until they join"
              + " again.",
          CLOSES_REPORTS);

  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final LedgerCalculator calculator;
  private final PlayerDirectory players;
  private final Sql sql;

  RefundPreviewer(
      RatingRepository ratings,
      LedgerRepository ledger,
      RatingRules rules,
      PlayerDirectory players,
      Sql sql) {
    this.ratings = ratings;
    this.ledger = ledger;
    this.players = players;
    this.sql = sql;
    calculator = LedgerCalculator.ofStored(rules, sql);
  }

  /** What a ban would do, and what voiding the player's wins would change. */
  public record RefundPreview(
      @Schema(description = "Their rated wins that still stand.") long games,
      @Schema(description = "The players who lost those.") long victims,
      @Schema(
              description =
                  "Games that are voided or restored already, and whose ratings are still to be"
                      + " corrected.")
          long pending,
      @Schema(description = "Of the 100 who lost to them last.") List<VictimRefund> refunds,
      @Schema(description = "What a ban does that an unban undoes.") List<String> canBeUndone,
      @Schema(description = "What a ban does for good.") List<String> cannotBeUndone) {}

  /** What one player would get back. */
  public record VictimRefund(
      @Schema(examples = "omid") String username,
      int games,
      long before,
      long after,
      @Schema(
              description =
                  "False if their later games cannot be rated again, so that only the lost points"
                      + " are added.")
          boolean exact) {}

  /** It takes no lock, so it reads one snapshot. */
  @Transactional
  public RefundPreview preview(UUID cheat) {
    sql.run("set transaction isolation level repeatable read");
    List<UUID> victims =
        sql.list(
            "select loser_id from "
                + RefundService.STANDING_WINS
                + "group by 1 order by max(id) desc",
            row -> Sql.id(row, "loser_id"),
            cheat);
    boolean erased = players.stored(cheat).status() == Player.Status.ERASED;
    return new RefundPreview(
        sql.number("select count(*) from " + RefundService.STANDING_WINS, cheat),
        victims.size(),
        sql.number(
            "select count(*) from voided_games join ledger on id = pending_line where winner_id ="
                + " ?",
            cheat),
        victims.stream().limit(VICTIMS_PREVIEWED).map(victim -> preview(cheat, victim)).toList(),
        erased ? List.of(VOIDS) : REVERSIBLE,
        erased ? List.of(CLOSES_REPORTS) : IRREVERSIBLE);
  }

  private VictimRefund preview(UUID cheat, UUID victim) {
    List<LedgerEntity> games =
        sql
            .list(
                "select game_id from " + RefundService.STANDING_WINS + "and loser_id = ?",
                row -> Sql.id(row, "game_id"),
                cheat,
                victim)
            .stream()
            .map(id -> ledger.game(id).orElseThrow())
            .toList();
    PlayerRecord present = ratings.recordOf(victim);
    LedgerCalculator.Refund refund = calculator.newRefund(victim, present, games, false);
    return new VictimRefund(
        players.get(victim).username(),
        games.size(),
        Math.round(present.rating().value()),
        Math.round(refund.record().rating().value()),
        refund.exact());
  }
}
