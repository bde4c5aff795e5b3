package org.quoridor.tools;

import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "arena",
    sortOptions = false,
    description = "Play a match from varied openings with seats swapped, and print FIRST's score.")
final class ArenaCommand implements Runnable {
  private static final String OUTSIDE = "qtp:";
  private static final int MAX_GAMES = 1_000_000;

  /** Fewer than any set-up's walls in hand, so that a random opening always has a move. */
  private static final int MAX_OPENING_ROUNDS = 4;

  private static final int MAX_TIMEOUT = 86_400;

  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "FIRST",
      description = "A level from 1 to 6, or \"qtp:COMMAND\" for an outside engine.")
  String first;

  @Parameters(
      index = "1",
      paramLabel = "SECOND",
      description = "The same. With three or four players it takes all the other seats.")
  String second;

  // Divisible by two, three and four, so that it suits every set-up.
  @Option(names = "--games", paramLabel = "N", description = "How many (default 24).")
  int games = 24;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the openings (default 1).")
  long seed = 1;

  @Option(
      names = "--millis",
      paramLabel = "N",
      description = "A level's processor time for a move (default: what it wants).")
  @Nullable Integer millis;

  @Option(
      names = "--opening",
      paramLabel = "N",
      description = "Moves drawn by lot for each player (default 2).")
  int openingRounds = 2;

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "How long to wait for an outside engine's answer (default 120).")
  int timeout = 120;

  @Option(names = "--verbose", description = "Print each game's result and moves.")
  boolean verbose;

  @Mixin SetupOptions setupOptions;

  @Override
  public void run() {
    Setup setup = setupOptions.setup();
    OperatorError.requireInRange("--games", games, setup.players(), MAX_GAMES);
    OperatorError.requireInRange("--opening", openingRounds, 0, MAX_OPENING_ROUNDS);
    OperatorError.requireInRange("--patience", timeout, 1, MAX_TIMEOUT);
    if (games % setup.players() != 0) {
      throw OperatorError.badArgument(
          "--games must be a multiple of %d, so that each opening is played from every seat"
              .formatted(setup.players()));
    }
    PrintWriter out = spec.commandLine().getOut();
    try (Player one = player(first, setup);
        Player other = player(second, setup)) {
      MatchScore score =
          new Match(one, other, setup, openingRounds).play(games, seed, this::report);
      out.printf("%s against %s, %s: %s%n", one.name(), other.name(), setup, score);
    }
  }

  private Player player(String text, Setup setup) {
    if (text.matches("[0-9]{1,9}")) {
      // CPU time, so that other load on the machine does not affect the result.
      return new Bot(
          Integer.parseInt(text),
          millis,
          ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
    }
    if (!text.startsWith(OUTSIDE) || text.substring(OUTSIDE.length()).isBlank()) {
      throw OperatorError.badArgument(
          "A player is a level from 1 to 6 or \"qtp:COMMAND\", not \"" + text + "\"");
    }
    if (setup.mode() != Mode.CLASSIC || setup.players() != 2) {
      throw OperatorError.badArgument("QTP engines play only classic games for two, not " + setup);
    }
    return new QtpPlayer(
        new QtpProcess(text.substring(OUTSIDE.length()).strip(), Duration.ofSeconds(timeout)));
  }

  private void report(Match.Report report) {
    if (verbose) {
      spec.commandLine()
          .getOut()
          .printf(
              "game %d: %s as player %d, %d won so far: %s%n",
              report.score().games(),
              report.won() ? "won" : "lost",
              report.seat() + 1,
              report.score().wins(),
              report.game().plies().stream()
                  .map(ply -> ply.move().toString())
                  .collect(Collectors.joining(" ")));
    }
  }
}
