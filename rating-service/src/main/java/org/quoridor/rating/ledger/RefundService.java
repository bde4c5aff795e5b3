package org.quoridor.rating.ledger;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Event;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.SlowerWhenIdle;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/** Voids rated games, and refunds them: one at once, and a cheat's many in the background. */
@Singleton
public class RefundService {
  private static final int REFUNDS_PER_RUN = 200;
  private static final int VICTIMS_PREVIEWED = 100;

  /**
   * A banned player's games are forfeited within seconds. One that they win meanwhile is void too.
   */
  private static final Duration BAN_TAKES_EFFECT = Duration.ofMinutes(1);

  private static final String STANDING_WINS =
"""
ledger game where winner_id = ? and not refund
  and not exists (select from voided_games where game_id = game.game_id)
""";
  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final LedgerWriter writer;
  private final RatingRules rules;
  private final PlayerDirectory players;
  private final Outbox outbox;
  private final Transactions transactions;
  private final Sql sql;
  private final ServerClock clock;
  private final Activity activity;

  RefundService(
      RatingRepository ratings,
      LedgerRepository ledger,
      LedgerWriter writer,
      RatingRules rules,
      PlayerDirectory players,
      Outbox outbox,
      Transactions transactions,
      Sql sql,
      ServerClock clock,
      Activity activity) {
    this.activity = activity;
    this.ratings = ratings;
    this.ledger = ledger;
    this.writer = writer;
    this.rules = rules;
    this.players = players;
    this.outbox = outbox;
    this.transactions = transactions;
    this.sql = sql;
    this.clock = clock;
  }

  /** What voiding a player's wins would change. */
  public record RefundPreview(
      @Schema(description = "Their rated wins that still stand.") long games,
      @Schema(description = "The players who lost those.") long victims,
      @Schema(description = "Games that are voided already, and wait for their refund.")
          long pending,
      @Schema(description = "Of the 100 who lost to them last.") List<VictimRefund> refunds) {}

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
            "select loser_id from " + STANDING_WINS + "group by 1 order by max(id) desc",
            row -> Sql.id(row, "loser_id"),
            cheat);
    return new RefundPreview(
        sql.number("select count(*) from " + STANDING_WINS, cheat),
        victims.size(),
        sql.number(
            "select count(*) from voided_games join ledger on id = pending_line where winner_id ="
                + " ?",
            cheat),
        victims.stream().limit(VICTIMS_PREVIEWED).map(victim -> preview(cheat, victim)).toList());
  }

  private VictimRefund preview(UUID cheat, UUID victim) {
    List<LedgerEntity> games =
        sql
            .list(
                "select game_id from " + STANDING_WINS + "and loser_id = ?",
                row -> Sql.id(row, "game_id"),
                cheat,
                victim)
            .stream()
            .map(id -> ledger.game(id).orElseThrow())
            .toList();
    PlayerRecord present = ratings.recordOf(victim);
    LedgerCalculator.Refund refund = calculator().newRefund(victim, present, games);
    return new VictimRefund(
        players.get(victim).username(),
        games.size(),
        Math.round(present.rating().value()),
        Math.round(refund.record().rating().value()),
        refund.exact());
  }

  /**
   * Voids all of a player's rated wins, and returns their number. The refunds follow in the
   * background.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public int voidWinsOf(UUID cheat) {
    ratings.lockRatings();
    sql.run(
        "insert into voided_winners values (?, ?) on conflict (player_id) do update set until ="
            + " excluded.until",
        cheat,
        clock.now().plus(BAN_TAKES_EFFECT));
    List<Event.VoidRequested> voided =
        sql.list(
            "insert into voided_games select game_id, id from "
                + STANDING_WINS
                + "returning game_id",
            row -> new Event.VoidRequested(Sql.id(row, "game_id")),
            cheat);
    outbox.publishBulk(voided);
    return voided.size();
  }

  /** After an unban, the player's new wins count. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void countWinsOf(UUID player) {
    sql.run(
        "update voided_winners set until = least(until, ?) where player_id = ?",
        clock.now().minusMillis(1),
        player);
  }

  /**
   * Leaves out the games that must stay out of the ledger. The caller has locked their players'
   * ratings.
   */
  List<LedgerEntity> withoutVoided(List<LedgerEntity> games) {
    Map<UUID, Boolean> marked = new HashMap<>();
    sql.list(
            """
            select game, mark.found as marked
            from unnest((select ?::uuid[]), ?::uuid[], ?::timestamptz[]) as ended (game, winner, at), lateral (
              select true as found from voided_games where game_id = game union all
              select false from voided_winners where player_id = winner and until >= at
              order by found desc limit 1) mark
            """,
            row -> Map.entry(Sql.id(row, "game"), row.getBoolean("marked")),
            Sql.columns(
                games, List.of(game -> game.gameId, game -> game.winnerId, game -> game.at)))
        .forEach(found -> marked.put(found.getKey(), found.getValue()));
    marked.forEach(
        (game, already) -> {
          if (!already) {
            mark(game);
            outbox.publish(new Event.VoidRequested(game));
          }
        });
    return games.stream().filter(game -> !marked.containsKey(game.gameId)).toList();
  }

  void on(@Observes Event.GameVoided voided) {
    ratings.lockRatings();
    if (VoidedGameEntity.findById(voided.gameId()) == null) {
      VoidedGameEntity mark = mark(voided.gameId());
      ledger
          .game(voided.gameId())
          .ifPresent(
              game -> {
                if (ledgerIsBeingRewritten()) {
                  mark.pendingLine = game.id;
                } else {
                  refund(game);
                }
              });
    }
  }

  /**
   * Each refund has a transaction of its own, so games are rated in between. The newest come first,
   * since they replay least.
   */
  @Scheduled(
      identity = "refunds",
      every = "1s",
      concurrentExecution = SKIP,
      skipExecutionIf = SlowerWhenIdle.class)
  void refundPending() {
    for (int done = 0;
        done < REFUNDS_PER_RUN
            && sql.exists("select from voided_games where pending_line is not null limit 1")
            && !ledgerIsBeingRewritten();
        done++) {
      activity.keepBusy();
      transactions.run(
          () -> {
            ratings.lockRatings();
            VoidedGameEntity.<VoidedGameEntity>find(
                    "pendingLine is not null order by pendingLine desc")
                .firstResultOptional()
                .ifPresent(
                    mark -> {
                      mark.pendingLine = null;
                      refund(ledger.game(mark.gameId).orElseThrow());
                    });
          });
    }
  }

  /** A refund waits until then, because it could not be exact. */
  private boolean ledgerIsBeingRewritten() {
    return sql.exists(
        "select from ledger_backfill union all select from rebuilds where apply and status ="
            + " 'RUNNING'");
  }

  private static VoidedGameEntity mark(UUID game) {
    VoidedGameEntity mark = new VoidedGameEntity();
    mark.gameId = game;
    mark.persistAndFlush();
    return mark;
  }

  private void refund(LedgerEntity game) {
    LedgerEntity line =
        LedgerEntity.of(game.gameId, game.winnerId, game.loserId, game.plies, clock.now());
    line.refund = true;
    ratings.recountOpponents(List.of(game.winnerId, game.loserId));
    writer.add(
        List.of(line),
        (before, same) ->
            new LedgerEntity.Pair(
                refund(line, game, game.winnerId, before.winner()),
                refund(line, game, game.loserId, before.loser())));
  }

  private PlayerRecord refund(
      LedgerEntity line, LedgerEntity game, UUID player, PlayerRecord present) {
    LedgerCalculator.Refund refund = calculator().newRefund(player, present, List.of(game));
    line.sideOf(player).exact = refund.exact();
    return refund.record();
  }

  private LedgerCalculator calculator() {
    return LedgerCalculator.ofStored(rules, sql);
  }
}
