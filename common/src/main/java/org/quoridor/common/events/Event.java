package org.quoridor.common.events;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.SetupKey;
import org.quoridor.common.players.Player;

/**
 * What the services tell each other. Publish with {@link Outbox}; handle with a CDI observer, which
 * runs in the transaction that acknowledges the event and must bear repeats and any order.
 *
 * <p>Stored events outlive a release, so a record may gain a nullable field and change no further.
 */
public sealed interface Event {
  /** Matchmaking asks for a game. Its id is the proposal's, so a repeat makes no second game. */
  record MatchProposed(
      UUID gameId, SetupKey setup, boolean rated, List<Player> players, Instant proposedAt)
      implements Event {}

  /** The proposed game can be fetched. */
  record GameStarted(UUID gameId) implements Event {}

  /** The proposed game will never exist; {@code unavailable} are playing already, or banned. */
  record MatchRefused(UUID gameId, List<UUID> unavailable) implements Event {}

  /**
   * A queue game ended.
   *
   * @param players in seat order
   * @param winner a seat; null if the game was aborted
   * @param deserters who did not show, aborted, or abandoned the game
   */
  record GameEnded(
      UUID gameId,
      SetupKey setup,
      boolean rated,
      List<UUID> players,
      @Nullable Integer winner,
      String reason,
      int plies,
      List<UUID> deserters,
      Instant endedAt)
      implements Event {}

  /** An admin struck a game's result, so its rating changes are to be given back. */
  record GameVoided(UUID gameId) implements Event {}

  /** A player's rating; of two such events, the one with the higher version is the newer. */
  record RatingChanged(UUID playerId, double rating, double deviation, long version)
      implements Event {}

  /** An account was made or changed. */
  record PlayerChanged(Player player) implements Event {}

  /** A guest has no token left, and so can never come back. */
  record GuestAbandoned(UUID playerId) implements Event {}

  /** An abandoned guest is in no game, so nothing needs their account. */
  record GuestPruned(UUID playerId) implements Event {}
}
