package org.quoridor.engine;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The hot parts of the rules, in a middle game. */
@State(Scope.Thread)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class RulesBenchmark {
  private final Position position = Fixtures.position(Setup.STANDARD, Fixtures.MIDDLE_GAME);
  private final Board board = position.copyOfBoard();
  private final LegalWalls walls = new LegalWalls();
  private final Route route = new Route();
  private final long[] waves = new long[Board.WAVES];

  @Benchmark
  public int distance() {
    return board.distance(0);
  }

  @Benchmark
  public boolean route() {
    return board.trace(0, waves, route);
  }

  @Benchmark
  public long legalWalls() {
    walls.find(board);
    return walls.horizontal ^ walls.vertical;
  }

  @Benchmark
  @OutputTimeUnit(TimeUnit.MILLISECONDS)
  public long perftFromTheStart() {
    return Perft.count(Position.start(Setup.STANDARD), 4);
  }
}
