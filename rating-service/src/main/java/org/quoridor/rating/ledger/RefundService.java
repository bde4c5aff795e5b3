package org.quoridor.rating.ledger;

import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Voids and restores rated games, and corrects the ratings: for one game at once, and for a ban's
 * many in the background.
 */
@Singleton
public class RefundService implements Loop {

  /**
   * A banned player's games are forfeited within seconds. One that they win meanwhile is void too.
   */
  private static final Duration BAN_TAKES_EFFECT = Duration.ofMinutes(1);

  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final LedgerWriter writer;
  private final RatingRules rules;
  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;
  private final VoidRepository voids;
  private final LedgerLineRepository lines;
  private final RebuildRepository rebuilds;

  RefundService(
      RatingRepository ratings,
      LedgerRepository ledger,
      LedgerWriter writer,
      RatingRules rules,
      Outbox outbox,
      Transactions transactions,
      ServerClock clock,
      VoidRepository voids,
      LedgerLineRepository lines,
      RebuildRepository rebuilds) {
    this.ratings = ratings;
    this.ledger = ledger;
    this.writer = writer;
    this.rules = rules;

    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
    this.voids = voids;
    this.lines = lines;
    this.rebuilds = rebuilds;
  }

  /**
   * Voids all of a player's rated wins, and returns their number. The refunds follow in the
   * background.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public int voidWinsOf(UUID cheat) {
    ratings.lockRatings();
    List<Event.VoidRequested> voided = voids.voidWinsOf(cheat, clock.now().plus(BAN_TAKES_EFFECT));
    outbox.publishBulk(voided);
    return voided.size();
  }

  /** Call when a new ban begins, so that undoing it restores nothing that an earlier one voided. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void forgetEarlierBans(UUID player) {
    ratings.lockRatings();
    voids.forgetBansOf(player);
  }

  /**
   * Restores the wins that the player's last ban voided, and returns their number. The ratings
   * follow in the background.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public int restoreWinsOf(UUID player) {
    ratings.lockRatings();
    List<Event.RestoreRequested> restored = voids.restoreWinsOf(player);
    outbox.publishBulk(restored);
    return restored.size();
  }

  /** After an unban, the player's new wins count. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void countWinsOf(UUID player) {
    voids.stopVoidingWinsOf(player, clock.now().minusMillis(1));
  }

  /**
   * Leaves out the games that must stay out of the ledger. The caller has locked their players'
   * ratings.
   */
  List<LedgerEntity> withoutVoided(List<LedgerEntity> games) {
    Set<UUID> voided = new HashSet<>();
    for (VoidRepository.VoidWin win : voids.voidAmong(games)) {
      voided.add(win.gameId());
      if (!win.stored()) {
        VoidedGameEntity mark = new VoidedGameEntity();
        mark.gameId = win.gameId();
        mark.voided = true;
        mark.bannedWinner = win.winnerId();
        voids.persistAndFlush(mark);
        outbox.publish(new Event.VoidRequested(win.gameId(), 0));
      }
    }
    return games.stream().filter(game -> !voided.contains(game.gameId)).toList();
  }

  /** Runs before {@link RatingEventHandler}, which rates a restored game that the ledger lacks. */
  void on(@Observes @Priority(1) Event.VoidChange change) {
    ratings.lockRatings();
    VoidedGameEntity mark =
        voids.findByIdOptional(change.gameId()).orElseGet(VoidedGameEntity::new);
    if (change.state().isLaterThan(mark.state())) {
      mark.gameId = change.gameId();
      mark.voided = change.state().voided();
      mark.restorations = change.state().restorations();
      mark.bannedWinner = null;
      mark.pendingLine = lines.game(mark.gameId).map(game -> game.id).orElse(null);
      voids.persistAndFlush(mark);
      if (mark.pendingLine != null && !rebuilds.rewritingLedger()) {
        settle(mark);
      }
    }
  }

  /**
   * Makes one refund. Each has a transaction of its own, so games are rated in between. While the
   * ledger is being rewritten, a refund could not be exact, and waits.
   */
  @Override
  public Due round() {
    if (!voids.anyPending() || rebuilds.rewritingLedger()) {
      return Due.LATER;
    }
    transactions.run(
        () -> {
          ratings.lockRatings();
          voids.nextPending().ifPresent(this::settle);
        });
    return Due.NOW;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("refunds", LoopTiming.every(Duration.ofSeconds(1)), this);
  }

  /**
   * Brings the ledger in line with the mark. A game that was restored before its refund needs
   * nothing.
   */
  private void settle(VoidedGameEntity mark) {
    mark.pendingLine = null;
    int corrections = ledger.corrections(mark.gameId);
    if (mark.voided == (corrections % 2 == 0)) {
      refund(lines.game(mark.gameId).orElseThrow(), corrections + 1);
    }
  }

  private void refund(LedgerEntity game, int correction) {
    LedgerEntity line =
        LedgerEntity.of(
            game.gameId, game.category, game.winnerId, game.loserId, game.plies, clock.now());
    line.refund = true;
    line.correction = correction;
    ratings.recountOpponents(List.of(game.winnerId, game.loserId), game.category);
    writer.add(
        List.of(line),
        (before, same) ->
            new LedgerEntity.Pair(
                refund(line, game, game.winnerId, before.winner()),
                refund(line, game, game.loserId, before.loser())));
    Instant expiresAt = clock.now().plus(Happening.LONGEST_LIFE);
    outbox.publish(
        new Event.Happened(
            Happening.subject("refund of " + game.gameId),
            correction,
            line.toEvent().changes().stream()
                .map(
                    change ->
                        Happening.tell(
                            HappeningType.REFUND,
                            change.playerId(),
                            expiresAt,
                            Facts.refund(
                                game.gameId, line.restores(), change.before(), change.after())))
                .toList()));
  }

  private PlayerRecord refund(
      LedgerEntity line, LedgerEntity game, UUID player, PlayerRecord present) {
    LedgerCalculator.Refund refund =
        calculator().newRefund(player, present, List.of(game), line.restores());
    line.sideOf(player).exact = refund.exact();
    return refund.record();
  }

  private LedgerCalculator calculator() {
    return LedgerCalculator.ofStored(rules, lines);
  }
}
