package org.quoridor.contracts;

import java.util.Locale;
import java.util.regex.Pattern;

/** What players are told of. */
public enum HappeningType {
  CHALLENGE,
  GAME_START,
  YOUR_TURN,
  TIME_LOW,
  GAME_FINISH,
  TOURNAMENT_SOON,
  ROUND_START,
  REFUND,
  /** Someone waits alone in the live queue. */
  SEEKER,
  /** Only announced in public, as is the weekly table. */
  TOURNAMENT_FINISH,
  WEEKLY_TABLE,
  /** An admin tries the channels. */
  TEST;

  private final String wireName =
      Pattern.compile("_(.)")
          .matcher(name().toLowerCase(Locale.ROOT))
          .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));

  /** Its name in the API, such as {@code yourTurn}. */
  public String wireName() {
    return wireName;
  }
}
