package org.quoridor.tools;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Perft;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "perft",
    description = "Count the sequences of legal moves, on one thread and with no cache.")
final class PerftCommand implements Runnable {
  /** With walls in hand depth 7 would take weeks, but a race of pawns can go this deep. */
  private static final int MAX_DEPTH = 20;

  @Spec CommandSpec spec;
  @Mixin SetupOptions setup;

  @Parameters(paramLabel = "DEPTH", description = "How many plies to count.")
  int depth;

  @Option(
      names = "--position",
      paramLabel = "TEXT",
      description = "Where to start, as in \"d4f4e7 / a2a8 / e4 e6 / 7 8 / 2\".")
  @Nullable String position;

  @Override
  public void run() {
    OperatorError.requireInRange("DEPTH", depth, 0, MAX_DEPTH);
    Position start =
        position == null
            ? Position.start(setup.setup())
            : PositionNotation.parse(setup.setup(), position)
                .orElseThrow(cause -> OperatorError.badArgument(cause.message()));
    long began = System.nanoTime();
    long nodes = Perft.count(start, depth);
    double seconds = (System.nanoTime() - began) / 1e9;
    spec.commandLine()
        .getOut()
        .printf(Locale.ROOT, "depth %d: %d nodes in %.3f s%n", depth, nodes, seconds);
  }
}
