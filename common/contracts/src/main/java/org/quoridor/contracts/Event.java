package org.quoridor.contracts;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Events exchanged between the services. Publish through the outbox; handle with a CDI observer,
 * which runs in the transaction that acknowledges the event and must tolerate duplicates and
 * reordering.
 *
 * <p>Stored events outlive a release, so a record may gain a nullable field and change no further.
 */
public sealed interface Event {
  /** Matchmaking requests a game. It takes the proposal's id, so a duplicate has no effect. */
  record MatchProposed(
      UUID gameId, SetupKey setup, boolean rated, List<Player> players, Instant proposedAt)
      implements Event {}

  /** The proposed game has been created. */
  record GameStarted(UUID gameId) implements Event {}

  /** The proposed game will never exist; {@code unavailable} are already playing, or banned. */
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

  /** An admin voided a game, so its rating changes must be refunded. */
  record GameVoided(UUID gameId) implements Event {}

  /** A player's rating; of two such events, the one with the higher version is the newer. */
  record RatingChanged(UUID playerId, double rating, double deviation, long version)
      implements Event {
    // A player's values before their first RatingChanged, unless configured otherwise.
    public static final int INITIAL_RATING = 1500;
    public static final int INITIAL_DEVIATION = 350;
  }

  /** An account was created or changed. */
  record PlayerChanged(Player player) implements Event {}

  /** A guest has no valid token left, so the account can never be used again. */
  record GuestAbandoned(UUID playerId) implements Event {}

  /** An abandoned guest has no games, so the account can be deleted. */
  record GuestPruned(UUID playerId) implements Event {}
}
