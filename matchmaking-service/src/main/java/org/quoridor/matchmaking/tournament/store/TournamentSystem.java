package org.quoridor.matchmaking.tournament.store;

import java.util.stream.Stream;
import org.quoridor.platform.api.CommonError;

/** How a tournament pairs and scores its players. */
public enum TournamentSystem {
  ARENA("arena"),
  SWISS("swiss"),
  ROUND_ROBIN("roundRobin");

  private final String apiName;

  TournamentSystem(String apiName) {
    this.apiName = apiName;
  }

  public String apiName() {
    return apiName;
  }

  /** Ignores case, and what stands between the words. */
  public static TournamentSystem parse(String typed) {
    return Stream.of(values())
        .filter(system -> system.apiName.equalsIgnoreCase(typed.replaceAll("[\\s_-]", "")))
        .findFirst()
        .orElseThrow(
            () ->
                CommonError.BAD_REQUEST.because(
                    "\"system\" must be one of: arena, swiss, roundRobin."));
  }
}
