package org.quoridor.contracts;

/**
 * What a deep search made of the moves that were not the routine search's choice.
 *
 * @param confirmed the deep search's own choice
 * @param equal another move that was as good
 */
public record DeepTally(int confirmed, int equal, int slips, int mistakes) {
  public static final DeepTally NONE = new DeepTally(0, 0, 0, 0);

  // The chance of winning that a slip and a mistake give away at least.
  private static final double SLIP = 0.01;
  private static final double MISTAKE = 0.04;

  public static DeepTally of(boolean agreed, double loss) {
    if (agreed) {
      return new DeepTally(1, 0, 0, 0);
    }
    if (loss < SLIP) {
      return new DeepTally(0, 1, 0, 0);
    }
    return loss < MISTAKE ? new DeepTally(0, 0, 1, 0) : new DeepTally(0, 0, 0, 1);
  }

  public DeepTally plus(DeepTally other) {
    return new DeepTally(
        confirmed + other.confirmed,
        equal + other.equal,
        slips + other.slips,
        mistakes + other.mistakes);
  }
}
