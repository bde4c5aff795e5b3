package org.quoridor.rating.ledger;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.platform.db.Sql;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.ledger.LedgerEntity.Pair;

/**
 * Computes what a game or a refund does to a player, both when its line is written and when it is
 * replayed.
 */
final class LedgerCalculator {
  private final RatingRules rules;
  private final LedgerReader reader;

  LedgerCalculator(RatingRules rules, LedgerReader reader) {
    this.rules = rules;
    this.reader = reader;
  }

  /** A calculator that takes the ledger as it is stored. */
  static LedgerCalculator ofStored(RatingRules rules, Sql sql) {
    return new LedgerCalculator(rules, new LedgerReader(sql, line -> {}));
  }

  /**
   * A player's record after a refund, and whether it is the one that they would have had without
   * the games.
   */
  record Refund(PlayerRecord record, boolean exact) {}

  Pair game(Pair before, LedgerEntity game) {
    return new Pair(
        after(game, game.winnerId, before.winner(), before.loser()),
        after(game, game.loserId, before.loser(), before.winner()));
  }

  /**
   * A new refund of some of a player's games. It is exact if replaying their lines gives the
   * present rating. That fails if a line lacks its state, or was written under other settings; then
   * the games' changes are subtracted.
   */
  Refund newRefund(UUID player, PlayerRecord present, List<LedgerEntity> games) {
    List<LedgerEntity> lines = linesSince(player, games, Long.MAX_VALUE);
    boolean exact =
        replay(player, lines, List.of())
            .filter(replayed -> replayed.rating().equals(present.rating()))
            .isPresent();
    return new Refund(
        exact ? without(player, present, lines, games) : subtract(player, present, games), exact);
  }

  /** What a stored refund does to a player. */
  PlayerRecord storedRefund(UUID player, PlayerRecord before, LedgerEntity refund) {
    List<LedgerEntity> games = List.of(reader.game(refund.gameId));
    return refund.sideOf(player).exact
        ? without(player, before, linesSince(player, games, refund.id), games)
        : subtract(player, before, games);
  }

  private List<LedgerEntity> linesSince(UUID player, List<LedgerEntity> games, long below) {
    return reader.ofPlayer(
        player, games.stream().mapToLong(game -> game.id).min().orElseThrow(), below);
  }

  private PlayerRecord subtract(UUID player, PlayerRecord before, List<LedgerEntity> games) {
    PlayerRecord record = before;
    for (LedgerEntity game : games) {
      record = rules.afterRefund(record, game.sideOf(player).change(), game.wonBy(player));
    }
    return record;
  }

  private PlayerRecord without(
      UUID player, PlayerRecord before, List<LedgerEntity> lines, List<LedgerEntity> games) {
    PlayerRecord counted = subtract(player, before, games);
    PlayerRecord replayed = replay(player, lines, games).orElseThrow();
    return new PlayerRecord(
        replayed.rating(), counted.games(), counted.wins(), replayed.lastPlayedAt());
  }

  /**
   * Rates a player's games again against their opponents as they were, leaving out these games and
   * those already refunded exactly. Empty if a line lacks its state.
   */
  private Optional<PlayerRecord> replay(
      UUID player, List<LedgerEntity> lines, List<LedgerEntity> leftOut) {
    Set<UUID> voided =
        Stream.concat(leftOut.stream(), lines.stream().filter(line -> line.sideOf(player).exact))
            .map(line -> line.gameId)
            .collect(Collectors.toSet());
    Optional<PlayerRecord> record = lines.get(0).sideOf(player).state();
    for (LedgerEntity line : lines) {
      if (voided.contains(line.gameId)) {
        continue;
      }
      record =
          line.refund
              ? record.map(own -> subtract(player, own, List.of(reader.game(line.gameId))))
              : record.flatMap(
                  own ->
                      line.opponentOf(player)
                          .state()
                          .map(opponent -> after(line, player, own, opponent)));
    }
    return record;
  }

  private PlayerRecord after(
      LedgerEntity game, UUID player, PlayerRecord own, PlayerRecord opponent) {
    double winnersAdvantage = rules.advantage(game.winnerMovedFirst);
    if (!game.wonBy(player)) {
      return rules.afterGame(own, opponent, 0, -winnersAdvantage, game.at);
    }
    return game.flagged
        ? rules.afterFlaggedWin(own, game.at)
        : rules.afterGame(own, opponent, 1, winnersAdvantage, game.at);
  }
}
