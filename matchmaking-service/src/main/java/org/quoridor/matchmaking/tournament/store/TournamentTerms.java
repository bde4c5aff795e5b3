package org.quoridor.matchmaking.tournament.store;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.tournament.format.BergerTables;

/**
 * What an organiser or a schedule fixes about a tournament.
 *
 * @param unlisted the API calls it private
 * @param minutes 0 except in an arena
 * @param rounds 0 in an arena, and in a round robin until it starts
 * @param manualRounds the organiser starts each round after the first
 * @param firstMoveSeconds null for the usual time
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
    int roundBreakSeconds,
    String description,
    boolean manualRounds,
    @Nullable Integer firstMoveSeconds) {
  public SetupKey setup() {
    return new SetupKey(mode, size, 2);
  }

  public ClockSpec clock() {
    return new ClockSpec(initialSeconds, incrementSeconds);
  }

  public boolean arena() {
    return system == TournamentSystem.ARENA;
  }

  public boolean roundRobin() {
    return system == TournamentSystem.ROUND_ROBIN;
  }

  public boolean daily() {
    return Pace.of(clock()) == Pace.DAILY;
  }

  /** Whether games start as soon as their players have room for them, and not round by round. */
  public boolean allAtOnce() {
    return roundRobin() && daily() && !manualRounds;
  }

  /** How many players it needs to start. */
  public int minPlayers() {
    return switch (system) {
      case ARENA -> 0;
      case SWISS -> 2;
      case ROUND_ROBIN -> BergerTables.MIN_PLAYERS;
    };
  }

  public TournamentTerms withTexts(String newName, String newDescription) {
    return with(newName, newDescription, rounds, unlisted);
  }

  public TournamentTerms withRounds(int count) {
    return with(name, description, count, unlisted);
  }

  TournamentTerms asUnlisted() {
    return with(name, description, rounds, true);
  }

  private TournamentTerms with(
      String newName, String newDescription, int newRounds, boolean newUnlisted) {
    return new TournamentTerms(
        newName,
        system,
        mode,
        size,
        initialSeconds,
        incrementSeconds,
        rated,
        newUnlisted,
        bots,
        minutes,
        newRounds,
        roundBreakSeconds,
        newDescription,
        manualRounds,
        firstMoveSeconds);
  }
}
