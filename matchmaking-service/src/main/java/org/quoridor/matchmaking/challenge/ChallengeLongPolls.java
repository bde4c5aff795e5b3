package org.quoridor.matchmaking.challenge;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quoridor.matchmaking.match.LongPolls;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Requests that wait for a challenge: until it is settled, or until game-service has answered its
 * acceptance.
 */
@Singleton
class ChallengeLongPolls {
  /** By then an unanswered proposal has been reconciled. */
  private static final Duration LONGEST_ACCEPTANCE = Duration.ofSeconds(20);

  private final LongPolls<ChallengeEntity> untilSettled;
  private final LongPolls<ChallengeEntity> untilAnswered;
  private final Transactions transactions;

  ChallengeLongPolls(ChallengeRepository challenges, Transactions transactions, ServerClock clock) {
    this.transactions = transactions;
    Function<List<UUID>, Map<UUID, ChallengeEntity>> read =
        ids ->
            transactions.call(
                () ->
                    challenges.withIds(ids).stream()
                        .collect(Collectors.toMap(row -> row.id, Function.identity())));
    untilSettled =
        new LongPolls<>(
            ids -> challenges.notIn(ids, ChallengeStatus.OPEN, ChallengeStatus.PROPOSED),
            read,
            clock);
    untilAnswered =
        new LongPolls<>(ids -> challenges.notIn(ids, ChallengeStatus.PROPOSED), read, clock);
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    untilSettled.start(jobs, "challenge-polls");
    untilAnswered.start(jobs, "challenge-acceptances");
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    untilSettled.drain();
    untilAnswered.drain();
  }

  /** Completes on a worker thread. */
  Uni<ChallengeEntity> awaitSettled(UUID id, Duration wait) {
    return untilSettled.await(id, wait).emitOn(Infrastructure.getDefaultWorkerPool());
  }

  /** Completes on a worker thread. */
  Uni<ChallengeEntity> awaitAnswer(UUID id) {
    return untilAnswered
        .await(id, LONGEST_ACCEPTANCE)
        .emitOn(Infrastructure.getDefaultWorkerPool());
  }

  /** Checks the challenges as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(
        () -> {
          untilSettled.wake();
          untilAnswered.wake();
        });
  }
}
