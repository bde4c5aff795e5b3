package org.quoridor.matchmaking.match;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Long polls of one kind of row. They hold no thread: one loop checks all their rows together.
 *
 * @param <T> what a poll answers with
 */
public final class LongPolls<T> {
  /** How soon a change made by another replica is seen. One made here wakes the loop at once. */
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private static final int BATCH = 500;

  private final Set<Poll> polls = ConcurrentHashMap.newKeySet();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final UnaryOperator<List<UUID>> readyAmong;
  private final Function<List<UUID>, Map<UUID, T>> answers;
  private final ServerClock clock;
  private volatile boolean draining;

  /**
   * Makes the polls.
   *
   * @param readyAmong selects the rows that need no more waiting for
   * @param answers reads rows whose polls are ending
   */
  public LongPolls(
      UnaryOperator<List<UUID>> readyAmong,
      Function<List<UUID>, Map<UUID, T>> answers,
      ServerClock clock) {
    this.readyAmong = readyAmong;
    this.answers = answers;
    this.clock = clock;
  }

  private final class Poll {
    final UUID row;
    final UniEmitter<? super T> client;
    volatile Instant until;

    Poll(UUID row, UniEmitter<? super T> client, Instant until) {
      this.row = row;
      this.client = client;
      this.until = until;
    }
  }

  public void start(BackgroundJobs jobs, String name) {
    jobs.start(name, LoopTiming.every(INTERVAL), this::answerPolls, trigger);
  }

  /** Answers every poll at once from now on. */
  public void drain() {
    draining = true;
    wake();
  }

  /** The row once it is ready, or when the wait is over. */
  public Uni<T> await(UUID row, Duration wait) {
    Instant until = clock.now().plus(wait);
    return Uni.createFrom()
        .emitter(
            client -> {
              Poll poll = new Poll(row, client, until);
              // A disconnect ends the poll, so the loop reads its row one last time.
              client.onTermination(() -> poll.until = Instant.MIN);
              polls.add(poll);
            });
  }

  public void wake() {
    trigger.fire();
  }

  /** The row of each poll that is being held. */
  public List<UUID> held() {
    return rowsOf(polls);
  }

  private Loop.Due answerPolls() {
    List<Poll> held = List.copyOf(polls);
    try {
      if (!held.isEmpty()) {
        answerDue(held);
      }
    } catch (RuntimeException e) {
      ApiException refusal = ApiException.from(e);
      held.stream().filter(polls::remove).forEach(poll -> poll.client.fail(refusal));
    }
    return Loop.Due.soonIf(!held.isEmpty());
  }

  private void answerDue(List<Poll> held) {
    Instant now = clock.now();
    Set<UUID> ready = Set.copyOf(readyAmong.apply(rowsOf(held)));
    List<Poll> due =
        held.stream()
            .filter(poll -> ready.contains(poll.row) || draining || !now.isBefore(poll.until))
            .limit(BATCH)
            .toList();
    if (due.isEmpty()) {
      return;
    }
    Map<UUID, T> rows = answers.apply(rowsOf(due));
    for (Poll poll : due) {
      polls.remove(poll);
      T row = rows.get(poll.row);
      if (row == null) {
        poll.client.fail(CommonError.NOT_FOUND.error());
      } else {
        poll.client.complete(row);
      }
    }
    if (due.size() == BATCH) {
      wake();
    }
  }

  private List<UUID> rowsOf(Collection<Poll> some) {
    return some.stream().map(poll -> poll.row).toList();
  }
}
