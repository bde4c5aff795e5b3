package org.quoridor.engine.bot;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.quoridor.engine.Fixtures;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;

/** One judgement by the network, and one whole search, in a middle game. */
@State(Scope.Thread)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SearchBenchmark {
  private final Position position = Fixtures.position(Setup.STANDARD, Fixtures.MIDDLE_GAME);
  private final Network network = new Network(TrainedWeights.load());
  private final Thinker thinker = new Thinker();
  private final SearchState state = new SearchState();

  public SearchBenchmark() {
    state.startAt(position);
  }

  @Benchmark
  public int network() {
    return network.lead(state, 0, 1);
  }

  @Benchmark
  @OutputTimeUnit(TimeUnit.MILLISECONDS)
  public Advice levelFive() {
    return thinker.advise(position, new Level(5), Games.NEVER);
  }
}
