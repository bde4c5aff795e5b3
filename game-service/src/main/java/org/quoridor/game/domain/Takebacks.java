package org.quoridor.game.domain;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;

/** A game's takebacks, oldest first, and the latest offer of one. */
public record Takebacks(List<TakenBack> done, @Nullable Offer offer) {
  static final Takebacks NONE = new Takebacks(List.of(), null);

  /** Moves that were taken back. The first had been played at {@code ply}. */
  public record TakenBack(int ply, List<Move> moves) {}

  /**
   * An offer to go back to before a ply.
   *
   * @param version of the game. Any later change makes the offer lapse
   * @param seats those that agree; none once it has been declined
   */
  public record Offer(int version, int ply, List<Integer> seats) {
    public boolean declined() {
      return seats.isEmpty();
    }
  }

  /** Whether this move was once played at this ply, and then taken back. */
  public boolean undid(Move move, int ply) {
    return done.stream()
        .anyMatch(
            it ->
                ply >= it.ply()
                    && ply - it.ply() < it.moves().size()
                    && it.moves().get(ply - it.ply()).equals(move));
  }

  Takebacks with(TakenBack next) {
    return new Takebacks(Stream.concat(done.stream(), Stream.of(next)).toList(), null);
  }
}
