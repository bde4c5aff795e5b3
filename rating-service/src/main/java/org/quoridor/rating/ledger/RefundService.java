package org.quoridor.rating.ledger;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.SlowerWhenIdle;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Voids and restores rated games, and corrects the ratings: for one game at once, and for a ban's
 * many in the background.
 */
@Singleton
public class RefundService {
  private static final int REFUNDS_PER_RUN = 200;

  /**
   * A banned player's games are forfeited within seconds. One that they win meanwhile is void too.
   */
  private static final Duration BAN_TAKES_EFFECT = Duration.ofMinutes(1);

  static final String STANDING_WINS =
"""
ledger game where winner_id = ? and not refund
  and not exists (select from voided_games where game_id = game.game_id and voided)
""";
  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final LedgerWriter writer;
  private final RatingRules rules;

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

    this.outbox = outbox;
    this.transactions = transactions;
    this.sql = sql;
    this.clock = clock;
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
            """
            insert into voided_games (game_id, pending_line, banned_winner) select game_id, id, winner_id from %s
            on conflict (game_id) do update
              set voided = true, pending_line = excluded.pending_line, banned_winner = excluded.banned_winner
            returning game_id, restorations
            """
                .formatted(STANDING_WINS),
            row -> new Event.VoidRequested(Sql.id(row, "game_id"), row.getInt("restorations")),
            cheat);
    outbox.publishBulk(voided);
    return voided.size();
  }

  /** Call when a new ban begins, so that undoing it restores nothing that an earlier one voided. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void forgetEarlierBans(UUID player) {
    ratings.lockRatings();
    sql.run("update voided_games set banned_winner = null where banned_winner = ?", player);
  }

  /**
   * Restores the wins that the player's last ban voided, and returns their number. The ratings
   * follow in the background.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public int restoreWinsOf(UUID player) {
    ratings.lockRatings();
    sql.run("delete from voided_winners where player_id = ?", player);
    List<Event.RestoreRequested> restored =
        sql.list(
            """
            update voided_games mark set voided = false, restorations = restorations + 1, banned_winner = null,
              pending_line = (select id from ledger where game_id = mark.game_id and correction = 0)
            where banned_winner = ?
            returning game_id, restorations
            """,
            row -> new Event.RestoreRequested(Sql.id(row, "game_id"), row.getInt("restorations")),
            player);
    outbox.publishBulk(restored);
    return restored.size();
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
    Set<UUID> voided = new HashSet<>();
    sql.list(
            """
            select game, winner, mark.* from unnest((select ?::uuid[]), ?::uuid[], ?::timestamptz[]) as ended (game, winner, at),
              lateral (select true as stored, voided from voided_games where game_id = game
                       union all select false, true from voided_winners where player_id = winner and until >= at
                       order by stored desc limit 1) mark
            where mark.voided
            """,
            row ->
                new VoidWin(Sql.id(row, "game"), Sql.id(row, "winner"), row.getBoolean("stored")),
            Sql.columns(
                games, List.of(game -> game.gameId, game -> game.winnerId, game -> game.at)))
        .forEach(
            win -> {
              voided.add(win.game());
              if (!win.stored()) {
                sql.run(
                    "insert into voided_games (game_id, banned_winner) values (?, ?)",
                    win.game(),
                    win.winner());
                outbox.publish(new Event.VoidRequested(win.game(), 0));
              }
            });
    return games.stream().filter(game -> !voided.contains(game.gameId)).toList();
  }

  private record VoidWin(UUID game, UUID winner, boolean stored) {}

  /** Runs before {@link RatingEventHandler}, which rates a restored game that the ledger lacks. */
  void on(@Observes @Priority(1) Event.VoidChange change) {
    ratings.lockRatings();
    VoidedGameEntity mark =
        VoidedGameEntity.<VoidedGameEntity>findByIdOptional(change.gameId())
            .orElseGet(VoidedGameEntity::new);
    if (change.state().isLaterThan(mark.state())) {
      mark.gameId = change.gameId();
      mark.voided = change.state().voided();
      mark.restorations = change.state().restorations();
      mark.bannedWinner = null;
      mark.pendingLine = ledger.game(mark.gameId).map(game -> game.id).orElse(null);
      mark.persistAndFlush();
      if (mark.pendingLine != null && !ledgerIsBeingRewritten()) {
        settle(mark);
      }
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
                .ifPresent(this::settle);
          });
    }
  }

  /** A refund waits until then, because it could not be exact. */
  private boolean ledgerIsBeingRewritten() {
    return sql.exists(
        "select from ledger_backfill union all select from rebuilds where apply and status ="
            + " 'RUNNING'");
  }

  /**
   * Brings the ledger in line with the mark. A game that was restored before its refund needs
   * nothing.
   */
  private void settle(VoidedGameEntity mark) {
    mark.pendingLine = null;
    int corrections = ledger.corrections(mark.gameId);
    if (mark.voided == (corrections % 2 == 0)) {
      refund(ledger.game(mark.gameId).orElseThrow(), corrections + 1);
    }
  }

  private void refund(LedgerEntity game, int correction) {
    LedgerEntity line =
        LedgerEntity.of(game.gameId, game.winnerId, game.loserId, game.plies, clock.now());
    line.refund = true;
    line.correction = correction;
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
    LedgerCalculator.Refund refund =
        calculator().newRefund(player, present, List.of(game), line.restores());
    line.sideOf(player).exact = refund.exact();
    return refund.record();
  }

  private LedgerCalculator calculator() {
    return LedgerCalculator.ofStored(rules, sql);
  }
}
