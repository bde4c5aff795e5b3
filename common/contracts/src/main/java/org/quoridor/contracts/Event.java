package org.quoridor.contracts;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Events exchanged between the services. Publish through the outbox; handle with a CDI observer of
 * the event or of its {@link EventBatch}, which runs in the transaction that acknowledges the event
 * and must tolerate duplicates and reordering.
 *
 * <p>Stored events outlive a release, so a record may gain a nullable field and change no further.
 */
public sealed interface Event {

  /**
   * matchmaking-service asks for a game. The game takes the proposal's id, so a duplicate has no
   * effect.
   *
   * @param players in seat order, except that game-service draws the seats of a queue game
   * @param clock null for an untimed game
   * @param waitingSince when each player asked for the game; null if they did not, as in a
   *     tournament
   * @param unlisted the tournament's id is a secret, which only its players are shown
   * @param firstMoveSeconds null for the usual time
   */
  record GameProposed(
      UUID gameId,
      Source source,
      SetupKey setup,
      boolean rated,
      List<Player> players,
      Instant proposedAt,
      @Nullable ClockSpec clock,
      @Nullable List<Instant> waitingSince,
      @Nullable UUID tournamentId,
      boolean unlisted,
      @Nullable Integer firstMoveSeconds)
      implements Event {}

  /**
   * A proposed game has been created, or a live game between people has started at a table or as a
   * rematch. Earlier releases stored only the id of a proposed game.
   *
   * @param exclusive its players cannot be in another exclusive game until it ends
   */
  record GameStarted(
      UUID gameId,
      @Nullable Source source,
      @Nullable Pace pace,
      List<UUID> players,
      boolean exclusive,
      Instant startedAt)
      implements Event {
    /** Settles the proposal alone. Its players' other offers lapse when the whole event comes. */
    public static GameStarted ofProposal(UUID gameId) {
      return new GameStarted(gameId, null, null, List.of(), false, Instant.EPOCH);
    }

    /** The players whose earlier offers of live games lapse, in the order in which to lock them. */
    public List<UUID> engaged() {
      return pace == Pace.LIVE ? players.stream().sorted().toList() : List.of();
    }
  }

  /** The proposed game will never exist; {@code unavailable} are already playing, or banned. */
  record MatchRefused(UUID gameId, List<UUID> unavailable) implements Event {}

  /**
   * A timed game from the queue, a challenge or a tournament has ended, or a rated rematch.
   *
   * @param players in seat order
   * @param winner a seat; null if the game was aborted
   * @param deserters who did not show, aborted, abandoned the game, or resigned before their first
   *     move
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
      Instant endedAt,
      Pace pace)
      implements Event {
    /** Earlier releases stored no pace, since they reported only live games. */
    public GameEnded {
      pace = Objects.requireNonNullElse(pace, Pace.LIVE);
    }
  }

  /** A game's result has been voided or restored. */
  sealed interface VoidChange {
    UUID gameId();

    VoidState state();
  }

  /**
   * An admin voided a game, so its rating changes must be refunded.
   *
   * @param restorations as in {@link VoidState}; null for none
   */
  record GameVoided(UUID gameId, @Nullable Integer restorations) implements Event, VoidChange {
    @Override
    public VoidState state() {
      return new VoidState(true, Objects.requireNonNullElse(restorations, 0));
    }
  }

  /**
   * A voided game counts again.
   *
   * @param ending for a game that was voided before it could be rated
   */
  record GameRestored(UUID gameId, int restorations, @Nullable GameEnded ending)
      implements Event, VoidChange {
    @Override
    public VoidState state() {
      return new VoidState(false, restorations);
    }
  }

  /** A ban has voided a game, and rating-service refunds it. game-service is to mark it. */
  record VoidRequested(UUID gameId, @Nullable Integer restorations) implements Event, VoidChange {
    @Override
    public VoidState state() {
      return new VoidState(true, Objects.requireNonNullElse(restorations, 0));
    }
  }

  /** An unban has restored a game. game-service is to mark it. */
  record RestoreRequested(UUID gameId, int restorations) implements Event, VoidChange {
    @Override
    public VoidState state() {
      return new VoidState(false, restorations);
    }
  }

  /**
   * A player's rating; of two such events, the one with the higher version is the newer.
   *
   * @param provisionalFrom when the rating is provisional if the player stays idle; it may be past
   */
  record RatingChanged(
      UUID playerId,
      double rating,
      double deviation,
      long version,
      @Nullable Instant provisionalFrom,
      RatingCategory category)
      implements Event {
    // A player's values before their first RatingChanged, unless configured otherwise.
    public static final int INITIAL_RATING = 1500;
    public static final int INITIAL_DEVIATION = 350;

    /** Earlier releases stored no category. */
    public RatingChanged {
      category = Objects.requireNonNullElse(category, RatingCategory.LIVE);
    }
  }

  /**
   * A game changed its players' ratings, or a refund corrected that.
   *
   * @param correction counts the game's refunds from 1. An even one takes back the one before it.
   */
  record GameRated(
      UUID gameId,
      List<Change> changes,
      boolean refund,
      Instant at,
      @Nullable Integer correction,
      RatingCategory category)
      implements Event {
    /** Earlier releases stored no category. */
    public GameRated {
      category = Objects.requireNonNullElse(category, RatingCategory.LIVE);
    }

    /** Whether this correction of a game makes it count again. */
    public static boolean restores(int correction) {
      return correction > 0 && correction % 2 == 0;
    }

    /** One player's rounded rating before and after. */
    public record Change(UUID playerId, int before, int after) {}
  }

  /** Games that were rated before {@link GameRated} existed. Nobody is notified of them. */
  record PastGamesRated(List<GameRated> games) implements Event {}

  /**
   * A message for players' streams, about the subject that {@code key} names.
   *
   * @param version of two messages with one key, the higher is the newer
   * @param open the subject is still open, so the message is replayed to a stream that connects
   * @param message JSON, as clients receive it
   */
  record PlayersNotified(
      List<UUID> players, String key, int version, boolean open, String message, Instant at)
      implements Event {}

  /**
   * All that people are to be told about a game, a challenge, a ticket or a tournament. It replaces
   * what they were told of it before.
   *
   * @param version of two events about one subject, the higher is the newer
   * @param happenings empty if nothing applies any more
   */
  record Happened(UUID subject, long version, List<Happening> happenings) implements Event {}

  /** What one player was told of a subject until then no longer applies to them. */
  record HappeningWithdrawn(UUID subject, UUID playerId, Instant at) implements Event {}

  /** Others have been told that the owner of this ticket is looking for a game. */
  record OthersCalled(UUID ticketId) implements Event {}

  /** Someone tried to accept a live challenge while its maker was away. */
  record ChallengeVisited(UUID challengeId, UUID maker, Player visitor) implements Event {}

  /**
   * These players, who each have an open ticket, challenge or tournament, had a stream open at that
   * time.
   */
  record PlayersPresent(List<UUID> players, Instant at) implements Event {}

  /**
   * These rated games are to be analysed deeply and before the others, and those of a reported
   * player first of all.
   */
  record AnalysisRequested(List<UUID> gameIds, boolean reported) implements Event {}

  /**
   * The engine has gone through a rated game.
   *
   * @param thrown the loser gave up while not behind, or lost without placing a wall
   */
  record GameAnalysed(UUID gameId, List<SeatAnalysis> seats, boolean thrown, Instant endedAt)
      implements Event {
    /**
     * One player's moves.
     *
     * @param asked the player's positions whose best move someone asked the server for during the
     *     game
     * @param followed those in which the player then played that move
     */
    public record SeatAnalysis(
        UUID playerId, PlayTally play, int asked, int followed, List<UUID> askedBy) {}
  }

  /** A player followed or blocked someone, or changed a preference. */
  record PreferencesChanged(Preferences preferences) implements Event {}

  /** An account was created or changed. */
  record PlayerChanged(Player player) implements Event {}

  /** An account has a new name, so stored messages that hold the old one must be replaced. */
  record PlayerRenamed(Player player) implements Event {}

  /** An admin changed the site's settings. */
  record SiteChanged(SiteSettings site) implements Event {}

  /** An admin replaced the key that signs access tokens. The JWKS has the new one. */
  record SigningKeyRotated(String jwks) implements Event {}

  /** A player logged out, which withdraws their offers of live games. */
  record PlayerLoggedOut(UUID playerId, Instant at) implements Event {}

  /** A guest has no valid token left, so the account can never be used again. */
  record GuestAbandoned(UUID playerId) implements Event {}

  /** An abandoned guest has no games, so the account can be deleted. */
  record GuestPruned(UUID playerId) implements Event {}
}
