package org.quoridor.engine.bot;

import static org.quoridor.engine.bot.Network.HIDDEN;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.quoridor.engine.bot.SelfPlay.Example;

/** The {@link Network} in floating point, fitted to examples by Adam with weight decay. */
final class Learner {
  private static final int BATCH = 512;
  private static final float PEAK_RATE = 0.003f;
  private static final float DECAY = 0.05f;

  // Adam's usual settings.
  private static final float MOMENTUM = 0.9f;
  private static final float SMOOTHING = 0.999f;
  private static final float EPSILON = 1e-8f;

  /** An example as the network sees it, with its features both plain and mirrored. */
  record Sample(List<short[]> views, int output, float counted, float chance) {}

  private final float[] weights = new float[Network.WEIGHTS];
  private final float[] gradient = new float[Network.WEIGHTS];
  private final float[] mean = new float[Network.WEIGHTS];
  private final float[] variance = new float[Network.WEIGHTS];
  private final float[] units = new float[HIDDEN];
  private final SearchState state = new SearchState();
  private final Features features = new Features();
  private final SplittableRandom random;

  Learner(SplittableRandom random) {
    this.random = random;
    // Outputs start at zero, so the first games are played by counting alone.
    for (int i = 0; i < Network.OUTPUTS_START; i++) {
      weights[i] = (float) random.nextDouble(-0.04, 0.05);
    }
    Arrays.fill(variance, 1);
  }

  Sample see(Example example) {
    state.startAt(example.position());
    int mover = example.position().turn();
    return new Sample(
        List.of(view(mover, false), view(mover, true)),
        Network.output(state.board(), mover, 1 - mover),
        (float) new HeuristicEvaluation().lead(state, mover, 1 - mover) / Score.LOGIT,
        (float) example.chance());
  }

  private short[] view(int mover, boolean mirrored) {
    short[] seen = new short[features.collect(state, mover, 1 - mover, mirrored)];
    for (int i = 0; i < seen.length; i++) {
      seen[i] = (short) features.found[i];
    }
    return seen;
  }

  /** Learns from so many draws among the samples, at a rate that falls to nothing. */
  void fit(List<Sample> samples, int draws) {
    int batches = draws / BATCH;
    for (int batch = 0; batch < batches; batch++) {
      for (int i = 0; i < BATCH; i++) {
        Sample sample = samples.get(random.nextInt(samples.size()));
        learn(sample, sample.views().get(i % 2));
      }
      step(PEAK_RATE * (batches - batch) / batches);
    }
  }

  /** The mean squared error of the chances that it gives. */
  double error(List<Sample> samples) {
    return samples.stream()
        .mapToDouble(it -> Math.pow(predict(it, it.views().get(0)) - it.chance(), 2))
        .average()
        .orElseThrow();
  }

  float predict(Sample sample, short[] seen) {
    Arrays.fill(units, 0);
    for (short feature : seen) {
      for (int unit = 0; unit < HIDDEN; unit++) {
        units[unit] += weights[feature * HIDDEN + unit];
      }
    }
    float logit = sample.counted() + weights[sample.output() + HIDDEN];
    for (int unit = 0; unit < HIDDEN; unit++) {
      units[unit] = Math.max(0, Math.min(1, units[unit]));
      logit += units[unit] * units[unit] * weights[sample.output() + unit];
    }
    return (float) (1 / (1 + Math.exp(-logit)));
  }

  /** Adds the gradient of one sample's cross-entropy. */
  private void learn(Sample sample, short[] seen) {
    float error = predict(sample, seen) - sample.chance();
    gradient[sample.output() + HIDDEN] += error;
    for (int unit = 0; unit < HIDDEN; unit++) {
      float value = units[unit];
      gradient[sample.output() + unit] += error * value * value;
      units[unit] = value < 1 ? error * 2 * value * weights[sample.output() + unit] : 0;
    }
    for (short feature : seen) {
      for (int unit = 0; unit < HIDDEN; unit++) {
        gradient[feature * HIDDEN + unit] += units[unit];
      }
    }
  }

  private void step(float rate) {
    for (int i = 0; i < weights.length; i++) {
      mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i];
      variance[i] = SMOOTHING * variance[i] + (1 - SMOOTHING) * gradient[i] * gradient[i];
      float change = mean[i] / ((float) Math.sqrt(variance[i]) + EPSILON) + DECAY * weights[i];
      float bound = (float) Byte.MAX_VALUE / one(i);
      weights[i] = Math.max(-bound, Math.min(bound, weights[i] - rate * change));
      gradient[i] = 0;
    }
  }

  byte[] rounded() {
    byte[] bytes = new byte[weights.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Math.round(weights[i] * one(i));
    }
    return bytes;
  }

  private static int one(int index) {
    return index < Network.OUTPUTS_START ? Network.HIDDEN_ONE : Network.OUTPUT_ONE;
  }
}
