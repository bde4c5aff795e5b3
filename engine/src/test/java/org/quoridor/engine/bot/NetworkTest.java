package org.quoridor.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.quoridor.engine.Fixtures.position;
import static org.quoridor.engine.Setup.STANDARD;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Learner.Sample;
import org.quoridor.engine.bot.SelfPlay.Example;

class NetworkTest {
  private final Network trained = new Network(TrainedWeights.load());

  @Test
  void thereIsATrainedWeightForEveryPlace() {
    assertThat(TrainedWeights.load()).hasSize(Network.WEIGHTS);
  }

  @Test
  void bothSeatsSeeTheSameGame() {
    assertThat(lead(trained, position(STANDARD, "d3f6 / c4 / e4 d7 / 8 9 / 1")))
        .isEqualTo(lead(trained, position(STANDARD, "d6f3 / c5 / d3 e6 / 9 8 / 2")));
  }

  @Test
  void learningLowersTheErrorAndRoundingKeepsWhatWasLearned() {
    SplittableRandom random = new SplittableRandom(1);
    SelfPlay selfPlay = new SelfPlay(trained, 500, random);
    List<Example> examples =
        Stream.generate(selfPlay::playGame).limit(6).flatMap(List::stream).toList();
    Learner learner = new Learner(random);
    List<Sample> samples =
        examples.stream().map(it -> learner.see(Example.parse(it.line()))).toList();
    double before = learner.error(samples);

    learner.fit(samples, 250_000);

    assertThat(learner.error(samples)).isLessThan(before / 2);
    Network rounded = new Network(learner.rounded());
    for (int i = 0; i < samples.size(); i++) {
      double exact = learner.predict(samples.get(i), samples.get(i).views().get(0));
      assertThat(Score.chance(lead(rounded, examples.get(i).position())))
          .isCloseTo(exact, within(0.05));
    }
  }

  private static int lead(Network network, Position position) {
    SearchState state = new SearchState();
    state.startAt(position);
    return network.lead(state, position.turn(), 1 - position.turn());
  }
}
