package org.quoridor.engine.bot;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.quoridor.engine.bot.Learner.Sample;
import org.quoridor.engine.bot.SelfPlay.Example;

/**
 * Trains the network by rounds of self-play, and writes the file that {@link TrainedWeights} loads.
 */
public final class Training {
  private static final int GAMES_PER_ROUND = 1000;

  /** Only the newer examples are learned from, since the older come from weaker play. */
  private static final double NEWEST_SHARE = 0.75;

  private static final int DRAWS_PER_ROUND = 2_000_000;

  /** A network that starts from stored examples, or is about to be kept, learns for longer. */
  private static final int THOROUGH_PASSES = 12;

  private final List<Sample> samples = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom();
  private final Learner learner = new Learner(random);

  private Training() {}

  /**
   * Arguments: the file of examples to add to, rounds, nodes a move, and the weights file to write.
   */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 4) {
      throw new IllegalArgumentException("Usage: Training EXAMPLES ROUNDS NODES WEIGHTS");
    }
    Path examples = Path.of(arguments[0]);
    Path weights = Path.of(arguments[3]);
    Training training = new Training();
    if (Files.exists(examples)) {
      training.load(examples);
      training.fitThoroughly(weights);
    }
    int rounds = Integer.parseInt(arguments[1]);
    for (int round = 1; round <= rounds; round++) {
      training.play(Integer.parseInt(arguments[2]), examples);
      if (round < rounds) {
        training.fit(DRAWS_PER_ROUND, weights);
      } else {
        training.fitThoroughly(weights);
      }
    }
  }

  private void load(Path examples) throws IOException {
    try (Stream<String> lines = Files.lines(examples)) {
      lines.map(Example::parse).map(learner::see).forEach(samples::add);
    }
  }

  private void play(int nodes, Path examples) throws IOException {
    SelfPlay selfPlay = new SelfPlay(new Network(learner.rounded()), nodes, random);
    List<Example> played =
        Stream.generate(selfPlay::playGame).limit(GAMES_PER_ROUND).flatMap(List::stream).toList();
    Files.write(examples, played.stream().map(Example::line).toList(), CREATE, APPEND);
    List<Sample> fresh = played.stream().map(learner::see).toList();
    samples.addAll(fresh);
    System.out.printf("%d examples; error on the new %.5f%n", samples.size(), learner.error(fresh));
  }

  private void fitThoroughly(Path weights) throws IOException {
    fit(THOROUGH_PASSES * samples.size(), weights);
  }

  private void fit(int draws, Path weights) throws IOException {
    int oldest = (int) (samples.size() * (1 - NEWEST_SHARE));
    learner.fit(samples.subList(oldest, samples.size()), draws);
    Files.write(weights, learner.rounded());
  }
}
