package org.quoridor.engine.bot;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.quoridor.engine.bot.Learner.Sample;
import org.quoridor.engine.bot.SelfPlay.Example;

/** Trains the network by rounds of self-play, and writes the source of {@link TrainedWeights}. */
public final class Training {
  private static final int GAMES_PER_ROUND = 1000;

  /** Only the newer examples are learned from, since the older come from weaker play. */
  private static final double NEWEST_SHARE = 0.75;

  private static final int DRAWS_PER_ROUND = 2_000_000;

  /** A network that starts from stored examples, or is about to be kept, learns for longer. */
  private static final int THOROUGH_PASSES = 12;

  /** The widest line of weights that the formatter's 100 columns hold. */
  private static final int LINE = 92;

  private static final String SOURCE =
      """
      package org.quoridor.engine.bot;

      import java.util.Base64;

      /** The {@link Network}'s weights, a byte each. Written by {@code Training}: do not edit. */
      final class TrainedWeights {
        private static final String BASE_64 =
            \"""
      %s      \""";

        private TrainedWeights() {}

        static byte[] decode() {
          return Base64.getMimeDecoder().decode(BASE_64);
        }
      }
      """;

  private final List<Sample> samples = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom();
  private final Learner learner = new Learner(random);

  private Training() {}

  /** Arguments: the file of examples to add to, rounds, nodes a move, and the source to write. */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 4) {
      throw new IllegalArgumentException("Usage: Training EXAMPLES ROUNDS NODES SOURCE");
    }
    Path examples = Path.of(arguments[0]);
    Path source = Path.of(arguments[3]);
    Training training = new Training();
    if (Files.exists(examples)) {
      training.load(examples);
      training.fitThoroughly(source);
    }
    int rounds = Integer.parseInt(arguments[1]);
    for (int round = 1; round <= rounds; round++) {
      training.play(Integer.parseInt(arguments[2]), examples);
      if (round < rounds) {
        training.fit(DRAWS_PER_ROUND, source);
      } else {
        training.fitThoroughly(source);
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

  private void fitThoroughly(Path source) throws IOException {
    fit(THOROUGH_PASSES * samples.size(), source);
  }

  private void fit(int draws, Path source) throws IOException {
    int oldest = (int) (samples.size() * (1 - NEWEST_SHARE));
    learner.fit(samples.subList(oldest, samples.size()), draws);
    Base64.Encoder encoder = Base64.getMimeEncoder(LINE, "\n".getBytes(US_ASCII));
    Files.writeString(
        source, SOURCE.formatted(encoder.encodeToString(learner.rounded()).indent(6)));
  }
}
