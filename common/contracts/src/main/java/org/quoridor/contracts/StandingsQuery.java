package org.quoridor.contracts;

import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * What game-service asks matchmaking-service for the subscribers of a tournament.
 *
 * @param pages the pages of the standings that they look at, from 0
 * @param players those among them who have authenticated, each with the {@code progress} that they
 *     were last sent, or else ""
 */
public record StandingsQuery(UUID tournamentId, Set<Integer> pages, Map<UUID, String> players) {
  /**
   * The parts of {@code standings} messages, each a JSON object. A subscriber gets their page's
   * fields and their own.
   *
   * @param revision changes whenever any part may have
   * @param spectator the own fields of someone who is not in the tournament
   */
  public record Answer(
      String revision, Map<Integer, String> pages, Map<UUID, Own> players, String spectator) {}

  /**
   * One player's own fields.
   *
   * @param progress changes with their results. The fields have their pairings only if it has
   *     changed.
   */
  public record Own(String fields, String progress) {}
}
