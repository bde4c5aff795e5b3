package org.quoridor.game.learning;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Ending;
import org.quoridor.game.analysis.ExplanationView;
import org.quoridor.game.analysis.Review;
import org.quoridor.game.domain.GameState;
import org.quoridor.platform.api.WireFormat;

/** What a player's reviewed games show. */
public record Patterns(
    @Schema(description = "The oldest first.") List<ReviewedGame> games,
    @Schema(description = "The most often broken first.") List<BrokenTip> tips,
    @Schema(description = "Of the games for two that had a winner.") List<SeatResults> seats,
    @Schema(description = "How many mistakes have not been bettered yet.") int mistakesLeft,
    @Schema(description = "Up to 20 of those, from the newest game on.") List<Mistake> mistakes) {
  private static final int MISTAKES_LISTED = 20;

  /** A game in which the player moved. */
  public record ReviewedGame(
      UUID gameId,
      Instant createdAt,
      @Schema(description = "The percentage of their moves that were best or good.")
          int accuracy) {}

  /** How many mistakes broke a tip. */
  public record BrokenTip(@Schema(examples = "count_paths") String tip, int count) {}

  /** Results in one seat. */
  public record SeatResults(
      @Schema(description = "0 for the seat that moved first.") int seat, int games, int wins) {}

  /** A move to better. */
  public record Mistake(
      @Schema(description = "The game's id, a colon and the ply.") String id,
      UUID gameId,
      @Schema(enumeration = {"classic", "center", "race"}) String mode,
      int size,
      int players,
      @Schema(description = "Before the move.") String position,
      Review.ReviewedMove played) {}

  /** A game, with the player's seat and their own reviewed moves. */
  record Played(GameState game, int seat, List<Review.ReviewedMove> moves) {
    Stream<Review.ReviewedMove> mistakes() {
      return moves.stream().filter(move -> move.explanation() != null);
    }

    Position before(Review.ReviewedMove move) {
      return game.play().positionBefore(move.ply() - 1);
    }

    String idOf(Review.ReviewedMove move) {
      return game.id() + ":" + move.ply();
    }

    boolean movedFirst() {
      return game.play().positionBefore(0).turn() == seat;
    }

    Optional<Boolean> won() {
      return Optional.ofNullable(game.play().ending())
          .map(Ending::winner)
          .map(winner -> winner == seat);
    }
  }

  /**
   * Sums the games up.
   *
   * @param played the newest first
   * @param open tells the positions that the engine may help with
   */
  static Patterns of(List<Played> played, Set<String> completed, Predicate<Position> open) {
    List<Map.Entry<Played, Review.ReviewedMove>> left =
        played.stream()
            .flatMap(
                game ->
                    game.mistakes()
                        .filter(move -> !completed.contains(game.idOf(move)))
                        .map(move -> Map.entry(game, move)))
            .toList();
    return new Patterns(
        played.stream()
            .map(
                it ->
                    new ReviewedGame(
                        it.game().id(),
                        it.game().origin().createdAt(),
                        (int) Math.round(100 - 100.0 * it.mistakes().count() / it.moves().size())))
            .sorted(Comparator.comparing(ReviewedGame::createdAt))
            .toList(),
        tipsOf(played),
        Stream.of(0, 1).map(seat -> resultsIn(seat, played)).toList(),
        left.size(),
        left.stream()
            .filter(it -> open.test(it.getKey().before(it.getValue())))
            .limit(MISTAKES_LISTED)
            .map(it -> mistake(it.getKey(), it.getValue()))
            .toList());
  }

  private static List<BrokenTip> tipsOf(List<Played> played) {
    Map<String, Integer> counts = new TreeMap<>();
    played.stream()
        .flatMap(Played::mistakes)
        .flatMap(move -> Optional.ofNullable(move.explanation()).map(ExplanationView::tip).stream())
        .forEach(tip -> counts.merge(tip, 1, Integer::sum));
    return counts.entrySet().stream()
        .map(it -> new BrokenTip(it.getKey(), it.getValue()))
        .sorted(Comparator.comparingInt(BrokenTip::count).reversed())
        .toList();
  }

  private static SeatResults resultsIn(int seat, List<Played> played) {
    List<Boolean> results =
        played.stream()
            .filter(
                it ->
                    it.movedFirst() == (seat == 0)
                        && it.game().seats().size() == 2
                        && !it.game().postGame().voided())
            .flatMap(it -> it.won().stream())
            .toList();
    return new SeatResults(seat, results.size(), Collections.frequency(results, true));
  }

  private static Mistake mistake(Played game, Review.ReviewedMove move) {
    Position before = game.before(move);
    Setup setup = before.setup();
    return new Mistake(
        game.idOf(move),
        game.game().id(),
        WireFormat.of(setup.mode()),
        setup.size(),
        setup.players(),
        before.toString(),
        move);
  }
}
