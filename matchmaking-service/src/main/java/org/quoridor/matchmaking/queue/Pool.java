package org.quoridor.matchmaking.queue;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;

/** The tickets that can be paired with each other. */
public record Pool(SetupKey setup, boolean rated) {
  static final List<Pool> ALL =
      Stream.concat(
              Stream.of(new Pool(SetupKey.STANDARD, true)),
              SetupKey.ALL.stream().map(setup -> new Pool(setup, false)))
          .toList();

  /** Rated by default wherever that is allowed. */
  static Pool requested(SetupKey setup, @Nullable Boolean rated, boolean guest) {
    boolean ratable = setup.equals(SetupKey.STANDARD) && !guest;
    if (Boolean.TRUE.equals(rated) && !ratable) {
      throw MatchmakingError.NOT_RATABLE.because(
          guest
              ? "Guests play unrated games: register to play rated ones."
              : "Only classic on 9x9 for two players is rated.");
    }
    return new Pool(setup, rated == null ? ratable : rated);
  }
}
