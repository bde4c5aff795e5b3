package org.quoridor.rating.ledger;

import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Reads lines of the ledger as a replay sees them, which may be with corrections that are not
 * stored.
 */
record LedgerReader(LedgerLineRepository lines, Consumer<LedgerEntity> correction) {
  LedgerEntity game(UUID gameId) {
    return corrected(lines.game(gameId).stream().toList()).get(0);
  }

  List<LedgerEntity> ofPlayer(UUID player, long from, long below) {
    return corrected(lines.ofPlayer(player, from, below));
  }

  private List<LedgerEntity> corrected(List<LedgerEntity> read) {
    read.forEach(correction);
    return read;
  }
}
