package org.quoridor.engine.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;
import org.quoridor.engine.Wall;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;

/** Lists and filters the moves at the root of a search. */
final class RootMoves {
  /** Every level has some evaluation noise on its first turns, so that its openings vary. */
  private static final int OPENING_TURNS = 4;

  private static final int OPENING_NOISE = 30;

  private RootMoves() {}

  /** Every legal move, with steps forward first and then the walls that hinder most. */
  static List<RootMove> all(Position position, SearchState state) {
    List<Integer> seats = position.seatsInTurnOrder();
    int mover = position.turn();
    int own = state.distance(mover);
    int others = total(state, seats) - own;
    List<RootMove> options = new ArrayList<>();
    for (Move move : position.mustPass() ? List.of(Move.PASS) : position.legalMoves()) {
      int code = MoveCode.of(move);
      state.play(code);
      int ownAfter = state.distance(mover);
      options.add(new RootMove(code, own - ownAfter, total(state, seats) - ownAfter - others, 0));
      state.undo();
    }
    options.sort(
        Comparator.comparingInt((RootMove option) -> -Math.max(0, option.gain()))
            .thenComparingInt(option -> -option.harm() - option.gain()));
    return options;
  }

  /** The moves that a bot of this level considers, each with its evaluation noise. */
  static List<RootMove> forLevel(List<RootMove> all, Game game, LevelSettings settings, long seed) {
    int plies = game.plies().size();
    SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + plies);
    Set<Integer> visited = visitedSinceLastWall(game);
    List<RootMove> options = keep(all, it -> it.gain() > 0 || !visited.contains(it.move()));
    if (settings.beginner()) {
      options = keep(options, it -> it.gain() > 0 || it.harm() + it.gain() > 0);
    }
    if (random.nextDouble() >= settings.wallChance()) {
      options = keep(options, it -> !MoveCode.isWall(it.move()));
    }
    boolean opening = plies < OPENING_TURNS * game.terms().players();
    int noise = Math.max(settings.noise(), opening ? OPENING_NOISE : 0);
    return options.stream().map(it -> it.withBonus(random.nextInt(noise + 1))).toList();
  }

  /** The squares that the mover has visited since the last wall was placed. */
  private static Set<Integer> visitedSinceLastWall(Game game) {
    int mover = game.position().turn();
    Set<Integer> squares = new HashSet<>();
    boolean wallPassed = false;
    for (int i = game.plies().size() - 1; i >= 0; i--) {
      Ply ply = game.plies().get(i);
      wallPassed |= ply.move() instanceof Wall;
      if (ply.seat() == mover && ply.move() instanceof Move.Step) {
        squares.add(MoveCode.of(ply.move()));
        if (wallPassed) {
          return squares;
        }
      }
    }
    game.terms().start().pawn(mover).ifPresent(at -> squares.add(MoveCode.of(new Move.Step(at))));
    return squares;
  }

  /** The options that pass the test, or all of them if none does. */
  static List<RootMove> keep(List<RootMove> options, Predicate<RootMove> test) {
    List<RootMove> kept = options.stream().filter(test).toList();
    return kept.isEmpty() ? options : kept;
  }

  private static int total(SearchState state, List<Integer> seats) {
    int sum = 0;
    for (int seat : seats) {
      sum += state.distance(seat);
    }
    return sum;
  }
}
