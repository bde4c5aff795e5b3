package org.quoridor.workbench.client;

import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;

/**
 * Plays legal, plausible moves at next to no cost: mostly along a shortest path, and some walls.
 */
public final class SimpleBot {
  private static final double WALL_CHANCE = 0.3;

  private SimpleBot() {}

  /** A move for the seat to move, which must have one. */
  public static Move choose(Position position, Random random) {
    List<Move> legal = position.legalMoves();
    if (position.steps().isEmpty() || random.nextDouble() < WALL_CHANCE) {
      return legal.get(random.nextInt(legal.size()));
    }
    return position.steps().stream()
        .map(Move.Step::new)
        .min(
            Comparator.comparingInt(
                step -> position.play(step).orElseThrow().distance(position.turn()).orElseThrow()))
        .orElseThrow();
  }

  /** A whole classic game for two, to the goal. */
  public static List<Move> game(Random random) {
    List<Move> moves = new ArrayList<>();
    for (Position position = Position.start(Setup.STANDARD); position.winner().isEmpty(); ) {
      Move move = choose(position, random);
      moves.add(move);
      position = position.play(move).orElseThrow();
    }
    return moves;
  }

  /** The position of a game, as the API shows one. */
  public static Position positionOf(JsonObject game) {
    Setup setup =
        Setup.find(
                Mode.valueOf(game.getString("mode").toUpperCase(Locale.ROOT)),
                game.getInteger("size"),
                game.getJsonArray("seats").size())
            .orElseThrow();
    return PositionNotation.parse(setup, game.getString("position")).orElseThrow();
  }
}
