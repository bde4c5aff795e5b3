package org.quoridor.tools;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.QtpNotation;
import org.quoridor.engine.Wall;
import org.quoridor.engine.game.Game;

/**
 * An outside engine in an online game. It always gives a move in time, whatever the engine does.
 */
final class SupervisedEngine implements AutoCloseable {
  /** Kept back for sending the move. */
  private static final Duration RESERVE = Duration.ofSeconds(1);

  /** One move may take this share of the clock, and the increment. */
  private static final int SHARE = 3;

  private static final int ATTEMPTS = 2;

  private final String command;
  private final Consumer<String> log;
  private @Nullable Session session;
  private long deadline;

  private record Session(QtpProcess process, QtpPlayer player, boolean takesTime) {}

  SupervisedEngine(String command, Consumer<String> log) {
    this.command = command;
    this.log = log;
  }

  /**
   * An engine that fails is started again. If that fails too, or time runs out, the pawn steps
   * forward.
   */
  Move move(Game game, Duration clock, Duration increment) {
    Duration allowed =
        Collections.min(List.of(clock.dividedBy(SHARE).plus(increment), clock.minus(RESERVE)));
    deadline = System.nanoTime() + allowed.toNanos();
    for (int attempt = 0; attempt < ATTEMPTS && timeLeft().toMillis() > 0; attempt++) {
      try {
        return ask(game, clock);
      } catch (OperatorError failure) {
        log.accept("The engine " + failure.getMessage() + ".");
        kill();
      }
    }
    log.accept("The engine gave no move in time, so the pawn steps forward.");
    return stepForward(game.position());
  }

  private Move ask(Game game, Duration clock) {
    if (session == null) {
      session = start();
    }
    if (session.takesTime()) {
      session
          .process()
          .ask(
              "time_left %s %s 0"
                  .formatted(QtpNotation.COLOURS.get(game.position().turn()), clock.toSeconds()));
    }
    return session.player().move(game, 0);
  }

  private Session start() {
    QtpProcess process = new QtpProcess(command, this::timeLeft);
    try {
      return new Session(process, new QtpPlayer(process), process.knows("time_left"));
    } catch (OperatorError failure) {
      process.kill();
      throw failure;
    }
  }

  private Duration timeLeft() {
    return Duration.ofNanos(deadline - System.nanoTime());
  }

  static Move stepForward(Position position) {
    return position.legalMoves().stream()
        .min(
            Comparator.comparing((Move move) -> move instanceof Wall)
                .thenComparingInt(
                    move ->
                        position.play(move).orElseThrow().distance(position.turn()).orElseThrow()))
        .orElseThrow();
  }

  private void kill() {
    if (session != null) {
      session.process().kill();
      session = null;
    }
  }

  @Override
  public void close() {
    if (session != null) {
      session.player().close();
    }
  }
}
