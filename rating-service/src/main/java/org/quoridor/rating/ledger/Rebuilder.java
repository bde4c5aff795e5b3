package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.common.db.Sql;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.rating.glicko.Form;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.Ratings;
import org.quoridor.rating.ledger.LedgerEntity.Pair;

/** Works out every rating again from the ledger, under today's settings. Needs a transaction. */
@Singleton
public class Rebuilder {
  private static final int BATCH = 2000;
  private static final int DIFFERENCES_SHOWN = 100;

  private final Ledger ledger;
  private final Ratings ratings;
  private final Scoring scoring;
  private final RatingRules rules;
  private final PlayerDirectory players;
  private final Sql sql;

  Rebuilder(
      Ledger ledger,
      Ratings ratings,
      Scoring scoring,
      RatingRules rules,
      PlayerDirectory players,
      Sql sql) {
    this.ledger = ledger;
    this.ratings = ratings;
    this.scoring = scoring;
    this.rules = rules;
    this.players = players;
    this.sql = sql;
  }

  /** What a rebuild changes. */
  public record RebuildReport(
      boolean applied,
      int players,
      @Schema(description = "Players whose rating, deviation or record differs at all.")
          int changed,
      @Schema(description = "The 100 largest.") List<RatingDifference> differences) {}

  /** One player's rating as it is stored, and as the ledger gives it. */
  public record RatingDifference(String username, long stored, long rebuilt) {}

  private record Difference(UUID player, Form stored, Form rebuilt) {
    double size() {
      return Math.abs(stored.rating().value() - rebuilt.rating().value());
    }
  }

  /** Games that end meanwhile wait, and are rated afterwards. */
  public RebuildReport rebuild(boolean apply) {
    sql.takeAsLongAsNeeded();
    ratings.lockAll();
    Map<UUID, Form> rebuilt = replay(apply);
    int total = rebuilt.size();
    List<Difference> differences = new ArrayList<>();
    ratings.forEach(
        (player, stored) -> {
          Form form = Objects.requireNonNullElseGet(rebuilt.remove(player), rules::newcomer);
          if (!form.equals(stored)) {
            differences.add(new Difference(player, stored, form));
          }
        });
    rebuilt.forEach(
        (player, form) -> differences.add(new Difference(player, rules.newcomer(), form)));
    if (apply) {
      differences.forEach(difference -> ratings.save(difference.player(), difference.rebuilt()));
    }
    return new RebuildReport(
        apply,
        total,
        differences.size(),
        differences.stream()
            .sorted(Comparator.comparingDouble(Difference::size).reversed())
            .limit(DIFFERENCES_SHOWN)
            .map(this::describe)
            .toList());
  }

  private Map<UUID, Form> replay(boolean rewriteHistory) {
    Set<UUID> voided =
        new HashSet<>(sql.list("select game_id from voided_games", row -> Sql.id(row, "game_id")));
    Map<UUID, LedgerEntity> toRefund = new HashMap<>();
    Map<UUID, Form> forms = new HashMap<>();
    for (List<LedgerEntity> batch = after(0); !batch.isEmpty(); ) {
      for (LedgerEntity line : batch) {
        Pair before =
            new Pair(
                forms.getOrDefault(line.winnerId, rules.newcomer()),
                forms.getOrDefault(line.loserId, rules.newcomer()));
        Pair after =
            line.refund
                ? scoring.refund(before, Objects.requireNonNull(toRefund.get(line.gameId)))
                : scoring.game(before, line);
        line.note(before, after);
        forms.put(line.winnerId, after.winner());
        forms.put(line.loserId, after.loser());
        if (voided.contains(line.gameId)) {
          toRefund.put(line.gameId, line);
        }
      }
      if (rewriteHistory) {
        ledger.flush();
      }
      ledger.getEntityManager().clear();
      batch = after(batch.get(batch.size() - 1).id);
    }
    return forms;
  }

  private List<LedgerEntity> after(long id) {
    return ledger.find("id > ?1 order by id", id).range(0, BATCH - 1).list();
  }

  private RatingDifference describe(Difference difference) {
    return new RatingDifference(
        players.get(difference.player()).username(),
        Math.round(difference.stored().rating().value()),
        Math.round(difference.rebuilt().rating().value()));
  }
}
