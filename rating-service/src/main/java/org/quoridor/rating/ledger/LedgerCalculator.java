package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.ledger.LedgerEntity.Pair;

/** Computes a ledger entry's effect on its two players, both when written and when replayed. */
@Singleton
class LedgerCalculator {
  private final RatingRules rules;

  LedgerCalculator(RatingRules rules) {
    this.rules = rules;
  }

  Pair game(Pair before, LedgerEntity game) {
    return new Pair(
        game.flagged
            ? rules.afterFlaggedWin(before.winner(), game.at)
            : rules.afterGame(before.winner(), before.loser(), true, game.at),
        rules.afterGame(before.loser(), before.winner(), false, game.at));
  }

  Pair refund(Pair before, LedgerEntity game) {
    return refund(before, game.winnerAfter - game.winnerBefore, game.loserAfter - game.loserBefore);
  }

  Pair refund(Pair before, double winnersChange, double losersChange) {
    return new Pair(
        rules.afterRefund(before.winner(), winnersChange, true),
        rules.afterRefund(before.loser(), losersChange, false));
  }
}
