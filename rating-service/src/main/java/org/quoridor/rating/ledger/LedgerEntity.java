package org.quoridor.rating.ledger;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.leaderboard.RatingKey;

/**
 * A rated game, or a refund that corrects one. Each player's lines have their ids in the order
 * applied.
 */
@Entity
@Table(name = "ledger")
class LedgerEntity {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  long id;

  UUID gameId;

  @Enumerated(EnumType.STRING)
  RatingCategory category;

  boolean refund;

  /** 0 for a game. Its refunds count from 1: an odd one voids it, and an even one restores it. */
  int correction;

  UUID winnerId;
  UUID loserId;
  int plies;
  Instant at;

  /** The pair exceeded the daily limit of very short games, so the winner gained nothing. */
  boolean flagged;

  /** Null in a line of the first release. */
  @Nullable Boolean winnerMovedFirst;

  @Embedded
  @EmbeddedColumnNaming("winner_%s")
  @Nested("winner")
  @JsonUnwrapped(prefix = "winner_")
  LedgerSide winner = new LedgerSide();

  @Embedded
  @EmbeddedColumnNaming("loser_%s")
  @Nested("loser")
  @JsonUnwrapped(prefix = "loser_")
  LedgerSide loser = new LedgerSide();

  /** The two players of a game. */
  record Pair(PlayerRecord winner, PlayerRecord loser) {}

  static LedgerEntity of(
      UUID gameId, RatingCategory category, UUID winner, UUID loser, int plies, Instant at) {
    LedgerEntity line = new LedgerEntity();
    line.gameId = gameId;
    line.category = category;
    line.winnerId = winner;
    line.loserId = loser;
    line.plies = plies;
    line.at = at;
    return line;
  }

  static Set<UUID> playersOf(List<LedgerEntity> lines) {
    return lines.stream()
        .flatMap(line -> Stream.of(line.winnerId, line.loserId))
        .collect(Collectors.toSet());
  }

  RatingKey ratingOf(UUID player) {
    return new RatingKey(player, category);
  }

  void setRatings(Pair before, Pair after) {
    winner.set(before.winner(), after.winner());
    loser.set(before.loser(), after.loser());
  }

  boolean restores() {
    return Event.GameRated.restores(correction);
  }

  boolean wonBy(UUID player) {
    return winnerId.equals(player);
  }

  LedgerSide sideOf(UUID player) {
    return wonBy(player) ? winner : loser;
  }

  LedgerSide opponentOf(UUID player) {
    return wonBy(player) ? loser : winner;
  }

  /** Both sides' {@link LedgerSide#toArray}, the winner's first. */
  double[] ratings() {
    return DoubleStream.concat(DoubleStream.of(winner.toArray()), DoubleStream.of(loser.toArray()))
        .toArray();
  }

  Event.GameRated toEvent() {
    return new Event.GameRated(
        gameId,
        List.of(change(winnerId, winner), change(loserId, loser)),
        refund,
        at,
        correction,
        category);
  }

  private static Event.GameRated.Change change(UUID player, LedgerSide side) {
    return new Event.GameRated.Change(
        player, (int) Math.round(side.before), (int) Math.round(side.after));
  }
}
