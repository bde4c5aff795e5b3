package org.quoridor.engine.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.IterativeDeepening.SearchResult;

/** Plays a network against itself, and labels each position with how the game went on. */
final class SelfPlay {
  /** The share of a label that comes from later in the game, and not from its own search. */
  private static final double HINDSIGHT = 0.75;

  /** The share of moves chosen by lot: a search meets bad moves, and must know them. */
  private static final double EXPLORATION = 0.07;

  /** The share of walls that lengthen no path which each search considers. It saves time. */
  private static final double IDLE_WALLS = 0.4;

  private static final int WHIM = 25;
  private static final int MAX_OPENING_PLIES = 9;

  /** A game this long is a standoff, and teaches nothing more. */
  private static final int MAX_PLIES = 110;

  /** A position, and the mover's chance of winning it. */
  record Example(Position position, double chance) {
    static Example parse(String line) {
      String[] fields = line.split(";", 2);
      Position position = PositionNotation.parse(Setup.STANDARD, fields[0]).orElseThrow();
      return new Example(position, Double.parseDouble(fields[1]));
    }

    String line() {
      return position + ";" + (float) chance;
    }
  }

  private record Turn(Position position, double chance, boolean explored) {}

  private final Thinker thinker;
  private final SearchLimits limits;
  private final SplittableRandom random;

  SelfPlay(Network network, int nodes, SplittableRandom random) {
    this.thinker = new Thinker(network);
    this.limits = new SearchLimits(SearchLimits.MAX_DEPTH, nodes);
    this.random = random;
  }

  List<Example> playGame() {
    List<Turn> turns = new ArrayList<>();
    Position position = opening();
    while (turns.size() < MAX_PLIES && position.winner().isEmpty()) {
      SearchResult found =
          thinker.think(position, limits, false, this::sample, MoveCode.NONE, Games.NEVER);
      boolean explored = random.nextDouble() < EXPLORATION;
      turns.add(new Turn(position, Score.chance(found.score()), explored));
      if (!Score.isEstimate(found.score()) || RaceSolver.applies(position)) {
        break;
      }
      position = position.play(explored ? anyMove(position) : found.move()).orElseThrow();
    }
    return label(turns);
  }

  private static List<Example> label(List<Turn> turns) {
    List<Example> examples = new ArrayList<>();
    double chance = 0;
    for (int i = turns.size() - 1; i >= 0; i--) {
      Turn turn = turns.get(i);
      // What follows a move chosen by lot says nothing about the position before it.
      double hindsight = turn.explored() || i == turns.size() - 1 ? 0 : HINDSIGHT;
      chance = hindsight * (1 - chance) + (1 - hindsight) * turn.chance();
      examples.add(new Example(turn.position(), chance));
    }
    return examples;
  }

  private List<RootMove> sample(List<RootMove> all) {
    return all.stream()
        .filter(it -> !MoveCode.isWall(it.move()) || it.harm() > 0 || chance(IDLE_WALLS))
        .map(it -> it.withBonus(random.nextInt(WHIM)))
        .toList();
  }

  /** Mostly steps forward, as real games start, with some moves by lot among them. */
  private Position opening() {
    Position position = Position.start(Setup.STANDARD);
    for (int plies = random.nextInt(MAX_OPENING_PLIES); plies > 0; plies--) {
      int forward = position.turn() == 0 ? position.steps().size() - 1 : 0;
      Move move = chance(0.2) ? anyMove(position) : new Move.Step(position.steps().get(forward));
      position = position.play(move).orElseThrow();
    }
    return position;
  }

  private Move anyMove(Position position) {
    List<Move> moves = position.legalMoves();
    // Steps come first in the list, and would hardly ever be drawn from among all the walls.
    return moves.get(random.nextInt(chance(0.35) ? position.steps().size() : moves.size()));
  }

  private boolean chance(double share) {
    return random.nextDouble() < share;
  }
}
