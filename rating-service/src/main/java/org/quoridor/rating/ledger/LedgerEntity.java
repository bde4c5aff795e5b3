package org.quoridor.rating.ledger;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.rating.glicko.PlayerRecord;

/** A rated game, or the refund of one. Ids are in the order applied. */
@Entity
@Table(name = "ledger")
class LedgerEntity {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  long id;

  UUID gameId;
  boolean refund;
  UUID winnerId;
  UUID loserId;
  int plies;
  Instant at;

  /** The pair exceeded the daily limit of very short games, so the winner gained nothing. */
  boolean flagged;

  double winnerBefore;
  double winnerAfter;
  double loserBefore;
  double loserAfter;

  /** The two players of a game. */
  record Pair(PlayerRecord winner, PlayerRecord loser) {}

  void setRatings(Pair before, Pair after) {
    winnerBefore = before.winner().rating().value();
    winnerAfter = after.winner().rating().value();
    loserBefore = before.loser().rating().value();
    loserAfter = after.loser().rating().value();
  }

  Event.GameRated toEvent() {
    return new Event.GameRated(
        gameId,
        List.of(
            change(winnerId, winnerBefore, winnerAfter), change(loserId, loserBefore, loserAfter)),
        refund,
        at);
  }

  private static Event.GameRated.Change change(UUID player, double before, double after) {
    return new Event.GameRated.Change(player, (int) Math.round(before), (int) Math.round(after));
  }
}
