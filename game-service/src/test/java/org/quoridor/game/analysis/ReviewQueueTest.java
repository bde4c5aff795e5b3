package org.quoridor.game.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.platform.api.Client;

class ReviewQueueTest {
  private static final Client GREEDY = new Client("school", "greedy");
  private static final Client PUPIL = new Client("school", "pupil");
  private static final Client ELSEWHERE = new Client("home", "");

  private final List<ReviewQueue.Pending> reviews = new ArrayList<>();
  private final ReviewQueue queue = new ReviewQueue(reviews);
  private Instant now = Instant.parse("2027-01-01T00:00:00Z");

  private void ask(Client client, int plies, int times) {
    for (int time = 0; time < times; time++) {
      reviews.add(new ReviewQueue.Pending(UUID.randomUUID(), client, plies, 0, now));
    }
  }

  private ReviewQueue.Pending serve() {
    now = now.plusMillis(100);
    ReviewQueue.Pending next = queue.next(now).orElseThrow();
    reviews.set(
        reviews.indexOf(next),
        new ReviewQueue.Pending(
            next.game(), next.client(), next.plies(), next.movesDone() + 1, now));
    return next;
  }

  @Test
  void theWorkerIsSharedByAddressThenByUserThenByGame() {
    ask(GREEDY, 1000, 5);
    ask(PUPIL, 40, 1);
    ask(ELSEWHERE, 40, 1);

    List<Client> served =
        Stream.generate(this::serve).limit(40).map(ReviewQueue.Pending::client).toList();

    assertThat(
            Stream.of(ELSEWHERE, PUPIL, GREEDY)
                .map(client -> Collections.frequency(served, client)))
        .containsExactly(20, 10, 10);
    assertThat(reviews.subList(0, 5)).extracting(ReviewQueue.Pending::movesDone).containsOnly(2);
  }

  @Test
  void nobodyFillsTheRoomForLongGames() {
    ask(GREEDY, 1000, 2);
    assertThat(queue.refusal(GREEDY, 1000).orElseThrow()).contains("2 reviews of long games");
    assertThat(queue.refusal(GREEDY, 40)).isEmpty();

    ask(PUPIL, 1000, 1);
    assertThat(queue.refusal(new Client("school", "new guest"), 1000)).isPresent();
    assertThat(queue.refusal(ELSEWHERE, 1000)).isEmpty();
  }

  @Test
  void aLeaseHoldsUnlessTheClockWasSetBack() {
    ask(PUPIL, 40, 1);

    assertThat(queue.next(now.minus(ReviewQueue.LEASE))).isEmpty();
    assertThat(queue.next(now.minus(Duration.ofMinutes(5)))).isPresent();
  }
}
