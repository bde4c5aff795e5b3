package org.quoridor.contracts;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kind of rated game. A player has a rating in each. */
public enum RatingCategory {
  /** Classic on 9×9, with 1 to 30 minutes. */
  LIVE,
  /** The same on 7×7. */
  SMALL,
  /** Classic on 9×9, with days for each move. */
  DAILY;

  /** Says in an error what can be rated. */
  public static final String RULE =
      "Only classic for two is rated: on 9x9 with 1 to 30 minutes or with days for each move, and"
          + " on 7x7 with 1 to 30 minutes.";

  /** Says in an error what a bot account is rated in. */
  public static final String RULE_FOR_BOTS =
      "Bot accounts are rated only on 9x9 with 1 to 30 minutes.";

  private static final int MIN_SECONDS = 60;
  private static final int MAX_SECONDS = 1800;

  /** Empty if such a game cannot be rated. */
  public static Optional<RatingCategory> of(SetupKey setup, @Nullable ClockSpec clock) {
    boolean tooQuickOrSlow =
        clock != null
            && Pace.of(clock) == Pace.LIVE
            && (clock.initialSeconds() < MIN_SECONDS || clock.initialSeconds() > MAX_SECONDS);
    return tooQuickOrSlow ? Optional.empty() : ofPace(setup, Pace.of(clock));
  }

  /** The same for a game whose clock is known to be within the limits. */
  public static Optional<RatingCategory> ofPace(SetupKey setup, Pace pace) {
    if (setup.equals(SetupKey.STANDARD) && pace != Pace.UNTIMED) {
      return Optional.of(pace == Pace.LIVE ? LIVE : DAILY);
    }
    return Optional.of(SMALL).filter(small -> setup.equals(SetupKey.SMALL) && pace == Pace.LIVE);
  }

  /**
   * The rating by which a game's players are shown and paired. An unrated game goes by its pace
   * alone.
   */
  public static RatingCategory shownIn(SetupKey setup, Pace pace, boolean rated) {
    return ofPace(rated ? setup : SetupKey.STANDARD, pace).orElse(LIVE);
  }
}
