package org.quoridor.matchmaking.challenge;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.match.ClockView;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;

/**
 * A challenge. It goes from OPEN through PROPOSED to ACCEPTED, back to OPEN if game-service refuses
 * the game, or from OPEN to DECLINED, CANCELLED or EXPIRED. Change one only while its row is
 * locked.
 */
@Entity
@Table(name = "challenges")
class ChallengeEntity {
  private static final Duration LIFE_IF_NAMED = Duration.ofMinutes(5);

  /** Long enough to send the link to someone. */
  private static final Duration LIFE_IF_OPEN = Duration.ofMinutes(15);

  @Id UUID id;

  @Column(insertable = false, updatable = false)
  long number;

  /** Rises with each change that the players are told of. */
  int version;

  UUID challengerId;
  @Nullable Integer challengerRating;
  @Nullable UUID invitedId;
  @Nullable UUID acceptorId;
  boolean byBot;
  boolean listed;
  boolean rated;
  String mode;
  int size;
  @Nullable Integer initialSeconds;
  int incrementSeconds;
  @Nullable Integer seat;

  @Enumerated(EnumType.STRING)
  ChallengeStatus status;

  @Enumerated(EnumType.STRING)
  @Nullable DeclineReason declineReason;

  boolean cancelRequested;
  @Nullable UUID gameId;
  Instant createdAt;
  Instant expiresAt;
  @Nullable Instant settledAt;

  /**
   * It is live, and the challenger has had a stream open since they made it, so they can be away.
   */
  boolean usesStream;

  static ChallengeEntity create(
      UUID challenger, @Nullable UUID invited, ChallengeTerms terms, Instant now) {
    ChallengeEntity challenge = new ChallengeEntity();
    challenge.id = UUID.randomUUID();
    challenge.version = 1;
    challenge.challengerId = challenger;
    challenge.invitedId = invited;
    challenge.rated = terms.rated();
    challenge.mode = terms.setup().mode();
    challenge.size = terms.setup().size();
    ClockSpec clock = terms.clock();
    if (clock != null) {
      challenge.initialSeconds = clock.initialSeconds();
      challenge.incrementSeconds = clock.incrementSeconds();
    }
    challenge.seat = terms.seat();
    challenge.status = ChallengeStatus.OPEN;
    challenge.createdAt = now;
    Duration ifLive = invited == null ? LIFE_IF_OPEN : LIFE_IF_NAMED;
    challenge.expiresAt = now.plus(challenge.live() ? ifLive : Pace.OFFERS_WAIT);
    return challenge;
  }

  ChallengeTerms terms() {
    return new ChallengeTerms(
        new SetupKey(mode, size, 2),
        rated,
        initialSeconds == null ? null : new ClockSpec(initialSeconds, incrementSeconds),
        seat);
  }

  Facts facts() {
    ChallengeTerms terms = terms();
    return Facts.offer(
        id, challengerId, new Facts.Terms(terms.setup(), terms.rated(), terms.clock()));
  }

  boolean live() {
    return terms().pace() == Pace.LIVE;
  }

  /** The other player, as far as clients know: the invited one, or whoever has got the game. */
  @Nullable UUID opponent() {
    return status == ChallengeStatus.ACCEPTED ? acceptorId : invitedId;
  }

  List<UUID> players() {
    return Stream.concat(Stream.of(challengerId), Stream.ofNullable(opponent())).toList();
  }

  /** Anyone may see a challenge that names nobody. */
  boolean visibleTo(@Nullable UUID player) {
    return invitedId == null || invitedId.equals(player) || challengerId.equals(player);
  }

  /** Whether the player has a seat in its game, or will have once that is made. */
  boolean seats(UUID player) {
    return acceptorId != null && (acceptorId.equals(player) || challengerId.equals(player));
  }

  void propose(UUID acceptor, UUID game) {
    status = ChallengeStatus.PROPOSED;
    acceptorId = acceptor;
    gameId = game;
  }

  /** Makes a challenge whose game was refused available again. */
  void reopen() {
    status = ChallengeStatus.OPEN;
    acceptorId = null;
    gameId = null;
  }

  void settle(ChallengeStatus outcome, Instant at) {
    status = outcome;
    settledAt = at;
    version++;
  }

  /** The challenge as its players see it. */
  Challenge view(PlayerRepository players) {
    return viewFor(challengerId, players);
  }

  /**
   * Anyone can find a listed challenge, so others learn neither its unrated game nor who accepted
   * it.
   */
  Challenge viewFor(@Nullable UUID viewer, PlayerRepository players) {
    boolean secret = listed && !rated && (viewer == null || !seats(viewer));
    Player from = players.get(challengerId);
    Optional<Player> to = Optional.ofNullable(secret ? null : opponent()).map(players::get);
    return new Challenge(
        id.toString(),
        WireFormat.of(settledAt == null ? ChallengeStatus.OPEN : status),
        from.username(),
        from.status() == Player.Status.ERASED ? null : from.id().toString(),
        from.guest(),
        from.bot(),
        challengerRating,
        to.map(Player::username).orElse(null),
        to.filter(Player::guest).isPresent(),
        to.filter(Player::bot).isPresent(),
        listed,
        rated,
        mode,
        size,
        Optional.ofNullable(terms().clock()).map(ClockView::of).orElse(null),
        seat,
        status == ChallengeStatus.ACCEPTED && !secret ? String.valueOf(gameId) : null,
        declineReason == null ? null : WireFormat.of(declineReason),
        createdAt,
        expiresAt);
  }
}
