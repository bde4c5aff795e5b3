package org.quoridor.matchmaking.tournament.store;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.SetupKey;

/**
 * What an organiser or a schedule fixes about a tournament.
 *
 * @param unlisted the API calls it private
 * @param minutes 0 in a Swiss
 * @param rounds 0 in an arena
 */
@Embeddable
public record TournamentTerms(
    String name,
    @Enumerated(EnumType.STRING) TournamentSystem system,
    String mode,
    int size,
    int initialSeconds,
    int incrementSeconds,
    boolean rated,
    boolean unlisted,
    boolean bots,
    int minutes,
    int rounds,
    int roundBreakSeconds) {
  public SetupKey setup() {
    return new SetupKey(mode, size, 2);
  }

  public ClockSpec clock() {
    return new ClockSpec(initialSeconds, incrementSeconds);
  }

  public boolean arena() {
    return system == TournamentSystem.ARENA;
  }
}
