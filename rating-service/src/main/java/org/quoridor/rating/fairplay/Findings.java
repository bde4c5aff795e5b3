package org.quoridor.rating.fairplay;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.PlayTally;

/**
 * What a player's latest analysed games show. A flag is a reason for an admin to look, and proves
 * nothing.
 */
record Findings(List<AnalysedGame> games) {
  private static final int FEWEST_REQUESTS = 6;
  private static final double FOLLOWED_SHARE = 0.8;
  private static final int FEWEST_THROWN_IN_A_PAIR = 4;
  private static final double THROWN_SHARE_IN_A_PAIR = 0.6;
  private static final int FEWEST_THROWN_TO_ANYONE = 10;

  enum Flag {
    ENGINE_MOVES,
    ENGINE_REQUESTS,
    BOOSTED,
    THROWS_GAMES
  }

  PlayTally play() {
    return tallies().stream().reduce(PlayTally.NONE, PlayTally::plus);
  }

  double suspicion() {
    return EngineDetector.FITTED.suspicion(tallies());
  }

  List<UUID> worthDeepAnalysis() {
    return EngineDetector.FITTED.worthDeepAnalysis(tallies()).stream()
        .map(index -> games.get(index).id())
        .toList();
  }

  private List<PlayTally> tallies() {
    return games.stream().map(game -> game.analysis().play()).toList();
  }

  int asked() {
    return games.stream().mapToInt(game -> game.analysis().asked()).sum();
  }

  int followed() {
    return games.stream().mapToInt(game -> game.analysis().followed()).sum();
  }

  /** The games against each opponent with whom one side has thrown most of them. */
  List<List<AnalysedGame>> arrangedPairs() {
    return games.stream()
        .collect(
            Collectors.groupingBy(AnalysedGame::opponent, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(pair -> mostlyThrown(pair, true) || mostlyThrown(pair, false))
        .toList();
  }

  Set<Flag> flags() {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    if (EngineDetector.FITTED.flags(tallies())) {
      flags.add(Flag.ENGINE_MOVES);
    }
    if (asked() >= FEWEST_REQUESTS && followed() >= FOLLOWED_SHARE * asked()) {
      flags.add(Flag.ENGINE_REQUESTS);
    }
    if (arrangedPairs().stream().anyMatch(pair -> mostlyThrown(pair, true))) {
      flags.add(Flag.BOOSTED);
    }
    if (arrangedPairs().stream().anyMatch(pair -> mostlyThrown(pair, false))
        || thrown(games, false) >= FEWEST_THROWN_TO_ANYONE) {
      flags.add(Flag.THROWS_GAMES);
    }
    return flags;
  }

  /** The thrown games that the player won, or those that they lost. */
  static int thrown(List<AnalysedGame> games, boolean won) {
    return (int) games.stream().filter(game -> game.thrown() && game.won() == won).count();
  }

  private static boolean mostlyThrown(List<AnalysedGame> pair, boolean won) {
    return thrown(pair, won)
        >= Math.max(FEWEST_THROWN_IN_A_PAIR, THROWN_SHARE_IN_A_PAIR * pair.size());
  }
}
