package org.quoridor.matchmaking.challenge;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Source;
import org.quoridor.matchmaking.match.StreamNotifier;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.BackgroundJobs;

/** Changes locked challenges, and tells their players and game-service in the same transaction. */
@Singleton
class ChallengeTransitions {
  private final Random random = new SecureRandom();
  private final ChallengeRepository challenges;
  private final ChallengeLongPolls longPolls;
  private final StreamNotifier streams;
  private final PlayerRepository players;
  private final Outbox outbox;
  private final ServerClock clock;

  ChallengeTransitions(
      ChallengeRepository challenges,
      ChallengeLongPolls longPolls,
      StreamNotifier streams,
      PlayerRepository players,
      Outbox outbox,
      ServerClock clock) {
    this.challenges = challenges;
    this.longPolls = longPolls;
    this.streams = streams;
    this.players = players;
    this.outbox = outbox;
    this.clock = clock;
  }

  void open(ChallengeEntity challenge) {
    challenges.persist(challenge);
    announce(challenge);
  }

  /** Asks game-service for the game. */
  void propose(ChallengeEntity challenge, Player acceptor) {
    UUID game = UUID.randomUUID();
    Instant now = clock.now();
    ChallengeTerms terms = challenge.terms();
    challenge.propose(acceptor.id(), game);
    Player challenger = players.stored(challenge.challengerId);
    boolean challengerFirst = terms.seat() == null ? random.nextBoolean() : terms.seat() == 0;
    outbox.publish(
        new Event.GameProposed(
            game,
            Source.CHALLENGE,
            terms.setup(),
            terms.rated(),
            challengerFirst ? List.of(challenger, acceptor) : List.of(acceptor, challenger),
            now,
            terms.clock(),
            challengerFirst ? List.of(challenge.createdAt, now) : List.of(now, challenge.createdAt),
            null,
            false,
            null));
  }

  /** Tells the challenger who came while they were away. */
  @Transactional
  void tellOfVisit(ChallengeEntity challenge, Player visitor) {
    outbox.publish(new Event.ChallengeVisited(challenge.id, challenge.challengerId, visitor));
  }

  void reopen(ChallengeEntity challenge) {
    challenge.reopen();
    longPolls.wake();
  }

  void decline(ChallengeEntity challenge, DeclineReason reason) {
    if (challenge.status == ChallengeStatus.OPEN) {
      challenge.declineReason = reason;
      settle(challenge, ChallengeStatus.DECLINED);
    }
  }

  /**
   * A proposed challenge cannot be cancelled. Records the request, so that a refusal cancels it.
   */
  void cancel(ChallengeEntity challenge) {
    challenge.cancelRequested = true;
    if (challenge.status == ChallengeStatus.OPEN) {
      settle(challenge, ChallengeStatus.CANCELLED);
    }
  }

  void expireIfDue(ChallengeEntity challenge) {
    if (challenge.status == ChallengeStatus.OPEN && !challenge.expiresAt.isAfter(clock.now())) {
      settle(challenge, ChallengeStatus.EXPIRED);
    }
  }

  void settle(ChallengeEntity challenge, ChallengeStatus outcome) {
    challenge.settle(outcome, clock.now());
    announce(challenge);
    longPolls.wake();
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("expired-challenges", Duration.ofSeconds(1), this::expireAll);
  }

  @Transactional
  void expireAll() {
    challenges.lockExpired().forEach(this::expireIfDue);
  }

  /** Replaces the message that streams replay, and notifies nobody again. */
  void retell(ChallengeEntity challenge) {
    challenge.version++;
    tellStreams(challenge);
  }

  private void tellStreams(ChallengeEntity challenge) {
    streams.send(
        challenge.players(),
        challenge.id,
        challenge.version,
        challenge.settledAt == null,
        new ChallengeMessage(challenge.view(players)));
  }

  private void announce(ChallengeEntity challenge) {
    tellStreams(challenge);
    UUID invited = challenge.invitedId;
    if (invited != null) {

      outbox.publish(
          new Event.Happened(
              challenge.id,
              challenge.version,
              challenge.settledAt == null
                  ? List.of(
                      Happening.tell(
                          HappeningType.CHALLENGE, invited, challenge.expiresAt, challenge.facts()))
                  : List.of()));
    }
  }
}
