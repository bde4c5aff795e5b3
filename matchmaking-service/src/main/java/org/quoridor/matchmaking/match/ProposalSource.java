package org.quoridor.matchmaking.match;

import java.util.Set;
import java.util.UUID;

/**
 * A feature that asks game-service for games, and observes {@code GameStarted} and {@code
 * MatchRefused}.
 */
public interface ProposalSource {
  /** The games that it has proposed, and that have had no answer yet. */
  Set<UUID> proposedGames();
}
