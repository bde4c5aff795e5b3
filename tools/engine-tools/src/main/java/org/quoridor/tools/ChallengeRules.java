package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.quoridor.cli.OperatorError;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.SetupKey;
import picocli.CommandLine.Option;

/** The options by which a bot's owner says which games it plays. */
final class ChallengeRules {
  enum Opponents {
    ANYONE,
    PEOPLE,
    BOTS
  }

  enum Games {
    ANY,
    RATED,
    CASUAL
  }

  @Option(
      names = "--from",
      paramLabel = "WHO",
      description = "Whose challenges it takes: anyone (the default), people or bots.")
  Opponents from = Opponents.ANYONE;

  @Option(names = "--only", paramLabel = "KIND", description = "rated or casual (default: any).")
  Games only = Games.ANY;

  @Option(
      names = "--sizes",
      split = ",",
      paramLabel = "N",
      description = "The boards that the engine knows (default 9).")
  List<Integer> sizes = List.of(9);

  @Option(
      names = "--min-seconds",
      paramLabel = "N",
      description = "The shortest starting clock (default 60).")
  int minSeconds = 60;

  @Option(
      names = "--max-seconds",
      paramLabel = "N",
      description =
          "The longest starting clock (default 1800). Daily and untimed games are declined.")
  int maxSeconds = 1800;

  /** Refuses rules that no challenge could meet. */
  void validate() {
    OperatorError.requireInRange(
        "--max-seconds", maxSeconds, ClockSpec.MIN_INITIAL, Integer.MAX_VALUE);
    OperatorError.requireInRange(
        "--min-seconds", minSeconds, 0, Math.min(maxSeconds, ClockSpec.MAX_INITIAL));
    for (int size : sizes) {
      if (!SetupKey.ALL.contains(SetupKey.requested(SetupKey.Mode.CLASSIC, size, 2))) {
        throw OperatorError.badArgument("--sizes names " + size + ", but the boards are 9 and 7.");
      }
    }
  }

  static boolean isDaily(JsonNode terms) {
    return terms.path("clock").has("daysPerMove");
  }

  /** The reason to decline a challenge or a rematch, if there is one. */
  Optional<String> objection(JsonNode terms, boolean rated, boolean fromBot) {
    int seconds = terms.path("clock").path("initialSeconds").asInt(Integer.MAX_VALUE);
    if (from == (fromBot ? Opponents.PEOPLE : Opponents.BOTS)) {
      return Optional.of("generic");
    }
    if (!terms.path("mode").asText().equals("classic")
        || !sizes.contains(terms.path("size").asInt())) {
      return Optional.of("setup");
    }
    if (isDaily(terms)) {
      return Optional.of("too_slow");
    }
    if (seconds < minSeconds || seconds > maxSeconds) {
      return Optional.of(seconds < minSeconds ? "too_fast" : "too_slow");
    }
    return only == (rated ? Games.CASUAL : Games.RATED)
        ? Optional.of(rated ? "casual" : "rated")
        : Optional.empty();
  }
}
