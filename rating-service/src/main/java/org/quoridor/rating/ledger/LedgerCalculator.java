package org.quoridor.rating.ledger;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.ledger.LedgerEntity.Pair;

/**
 * Computes what a game or a refund does to a player, both when its line is written and when it is
 * replayed.
 */
final class LedgerCalculator {
  private final RatingRules rules;
  private final LedgerLineRepository ledger;
  private final Consumer<LedgerEntity> correction;

  /** Applies {@code correction} to each line that it reads. */
  LedgerCalculator(
      RatingRules rules, LedgerLineRepository ledger, Consumer<LedgerEntity> correction) {
    this.rules = rules;
    this.ledger = ledger;
    this.correction = correction;
  }

  /** A calculator that takes the ledger as it is stored. */
  static LedgerCalculator ofStored(RatingRules rules, LedgerLineRepository lines) {
    return new LedgerCalculator(rules, lines, line -> {});
  }

  /** A player's record after a refund, and whether their later games were rated again for it. */
  record Refund(PlayerRecord record, boolean exact) {}

  Pair game(Pair before, LedgerEntity game) {
    return new Pair(
        after(game, game.winnerId, before.winner(), before.loser()),
        after(game, game.loserId, before.loser(), before.winner()));
  }

  /**
   * A new refund of some of a player's games of one category. It is exact if replaying their lines
   * gives the present rating. That fails if a line lacks its state, or was written under other
   * settings; then the games' changes are subtracted.
   *
   * @param restores it takes back the games' last refund, so that they count again
   */
  Refund newRefund(UUID player, PlayerRecord present, List<LedgerEntity> games, boolean restores) {
    List<LedgerEntity> lines = linesSince(player, games, Long.MAX_VALUE);
    boolean exact =
        replay(player, lines, List.of(), restores)
            .filter(replayed -> replayed.rating().equals(present.rating()))
            .isPresent();
    return new Refund(
        exact
            ? rateAgain(player, present, lines, games, restores)
            : shift(player, present, games, restores),
        exact);
  }

  /** What a stored refund does to a player. */
  PlayerRecord storedRefund(UUID player, PlayerRecord before, LedgerEntity refund) {
    List<LedgerEntity> games = gameOf(refund);
    return refund.sideOf(player).exact
        ? rateAgain(player, before, linesSince(player, games, refund.id), games, refund.restores())
        : shift(player, before, games, refund.restores());
  }

  private List<LedgerEntity> linesSince(UUID player, List<LedgerEntity> games, long below) {
    return corrected(
        ledger.ofRating(
            games.get(0).ratingOf(player),
            games.stream().mapToLong(game -> game.id).min().orElseThrow(),
            below));
  }

  private List<LedgerEntity> gameOf(LedgerEntity refund) {
    return corrected(List.of(ledger.game(refund.gameId).orElseThrow()));
  }

  private List<LedgerEntity> corrected(List<LedgerEntity> lines) {
    lines.forEach(correction);
    return lines;
  }

  /** Takes the games' changes off, or adds them again. */
  private PlayerRecord shift(
      UUID player, PlayerRecord before, List<LedgerEntity> games, boolean restores) {
    PlayerRecord record = before;
    for (LedgerEntity game : games) {
      double change = game.sideOf(player).change();
      record =
          restores
              ? rules.afterRestoration(record, change, game.wonBy(player))
              : rules.afterRefund(record, change, game.wonBy(player));
    }
    return record;
  }

  private PlayerRecord rateAgain(
      UUID player,
      PlayerRecord before,
      List<LedgerEntity> lines,
      List<LedgerEntity> games,
      boolean restores) {
    PlayerRecord counted = shift(player, before, games, restores);
    PlayerRecord replayed = replay(player, lines, games, restores).orElseThrow();
    return new PlayerRecord(
        replayed.rating(), counted.games(), counted.wins(), replayed.lastPlayedAt());
  }

  /**
   * A game's last exact refund, which decides whether it counts and replaces its earlier refunds.
   */
  private record Ruling(long line, boolean counts) {}

  /**
   * Rates a player's games again against their opponents as they were, with a new exact refund of
   * these games. Empty if a line lacks its state.
   */
  private Optional<PlayerRecord> replay(
      UUID player, List<LedgerEntity> lines, List<LedgerEntity> games, boolean restores) {
    Map<UUID, Ruling> rulings = new HashMap<>();
    lines.stream()
        .filter(line -> line.sideOf(player).exact)
        .forEach(line -> rulings.put(line.gameId, new Ruling(line.id, line.restores())));
    games.forEach(game -> rulings.put(game.gameId, new Ruling(Long.MAX_VALUE, restores)));
    Optional<PlayerRecord> record = lines.get(0).sideOf(player).state();
    for (LedgerEntity line : lines) {
      Ruling ruling = rulings.getOrDefault(line.gameId, new Ruling(0, true));
      if (line.refund && line.id > ruling.line()) {
        record = record.map(own -> shift(player, own, gameOf(line), line.restores()));
      } else if (!line.refund && ruling.counts()) {
        record =
            record.flatMap(
                own ->
                    line.opponentOf(player)
                        .state()
                        .map(opponent -> after(line, player, own, opponent)));
      }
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
