package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingKey;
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
          "Their tickets, challenges and tables are cancelled.",
          "The tournaments that they organise are cancelled, unless they have started.",
          "They are withdrawn from tournaments that are not over, and miss games until they join"
              + " again. In a round robin they cannot.",
          CLOSES_REPORTS);

  private final RatingRepository ratings;
  private final LedgerCalculator calculator;
  private final PlayerRepository players;
  private final VoidRepository voids;
  private final Transactions transactions;

  RefundPreviewer(
      RatingRepository ratings,
      LedgerLineRepository ledger,
      RatingRules rules,
      PlayerRepository players,
      VoidRepository voids,
      Transactions transactions) {
    this.ratings = ratings;
    this.players = players;
    this.voids = voids;
    this.transactions = transactions;
    calculator = LedgerCalculator.ofStored(rules, ledger);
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

  /** What one player would get back in one of their ratings. */
  public record VictimRefund(
      @Schema(examples = "omid") String username,
      @Schema(enumeration = {"live", "small", "daily"}) String category,
      int games,
      long before,
      long after,
      @Schema(
              description =
                  "False if their later games cannot be rated again, so that only the lost points"
                      + " are added.")
          boolean exact) {}

  /** It takes no lock, so it reads one snapshot. */
  public RefundPreview preview(UUID cheat) {
    return transactions.inSnapshot(() -> preview(cheat, voids.standingWinsOf(cheat)));
  }

  private RefundPreview preview(UUID cheat, List<LedgerEntity> wins) {
    Map<RatingKey, List<LedgerEntity>> byVictim =
        wins.stream()
            .collect(
                Collectors.groupingBy(
                    win -> win.ratingOf(win.loserId), LinkedHashMap::new, Collectors.toList()));
    boolean erased = players.stored(cheat).status() == Player.Status.ERASED;
    return new RefundPreview(
        wins.size(),
        byVictim.keySet().stream().map(RatingKey::player).distinct().count(),
        voids.pendingWinsOf(cheat),
        byVictim.entrySet().stream()
            .limit(VICTIMS_PREVIEWED)
            .map(victim -> refund(victim.getKey(), victim.getValue()))
            .toList(),
        erased ? List.of(VOIDS) : REVERSIBLE,
        erased ? List.of(CLOSES_REPORTS) : IRREVERSIBLE);
  }

  private VictimRefund refund(RatingKey victim, List<LedgerEntity> games) {
    PlayerRecord present = ratings.recordOf(victim);
    LedgerCalculator.Refund refund = calculator.newRefund(victim.player(), present, games, false);
    return new VictimRefund(
        players.get(victim.player()).username(),
        WireFormat.of(victim.category()),
        games.size(),
        Math.round(present.rating().value()),
        Math.round(refund.record().rating().value()),
        refund.exact());
  }
}
