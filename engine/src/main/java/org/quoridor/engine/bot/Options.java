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

/** The first moves that a search chooses among. */
final class Options {
  /** Every level has some whim on its first few turns, so that its openings vary. */
  private static final int OPENING_TURNS = 4;

  private static final int OPENING_WHIM = 30;

  private Options() {}

  /** Every legal move, with steps forward first and then the walls that hinder most. */
  static List<Option> all(Position position, Walk walk) {
    List<Integer> seats = position.seatsInTurnOrder();
    int mover = position.turn();
    int own = walk.distance(mover);
    int others = total(walk, seats) - own;
    List<Option> options = new ArrayList<>();
    for (Move move : position.mustPass() ? List.of(Move.PASS) : position.legalMoves()) {
      int code = MoveCode.of(move);
      walk.play(code);
      int ownAfter = walk.distance(mover);
      options.add(new Option(code, own - ownAfter, total(walk, seats) - ownAfter - others, 0));
      walk.undo();
    }
    options.sort(
        Comparator.comparingInt((Option option) -> -Math.max(0, option.gain()))
            .thenComparingInt(option -> -option.harm() - option.gain()));
    return options;
  }

  /** The moves that a bot of this style considers in its game, each with its share of whim. */
  static List<Option> inStyle(List<Option> all, Game game, Style style, long seed) {
    int plies = game.plies().size();
    SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + plies);
    Set<Integer> trodden = troddenSinceLastWall(game);
    List<Option> options = keep(all, it -> it.gain() > 0 || !trodden.contains(it.move()));
    if (style.plain()) {
      options = keep(options, it -> it.gain() > 0 || it.harm() + it.gain() > 0);
    }
    if (random.nextDouble() >= style.wallChance()) {
      options = keep(options, it -> !MoveCode.isWall(it.move()));
    }
    boolean opening = plies < OPENING_TURNS * game.terms().players();
    int whim = Math.max(style.whim(), opening ? OPENING_WHIM : 0);
    return options.stream().map(it -> it.withBonus(random.nextInt(whim + 1))).toList();
  }

  /** The squares that the mover has stood on in the maze as it now is. */
  private static Set<Integer> troddenSinceLastWall(Game game) {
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
  static List<Option> keep(List<Option> options, Predicate<Option> test) {
    List<Option> kept = options.stream().filter(test).toList();
    return kept.isEmpty() ? options : kept;
  }

  private static int total(Walk walk, List<Integer> seats) {
    int sum = 0;
    for (int seat : seats) {
      sum += walk.distance(seat);
    }
    return sum;
  }
}
