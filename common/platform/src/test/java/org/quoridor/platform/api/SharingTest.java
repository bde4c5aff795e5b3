package org.quoridor.platform.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.platform.db.ServerClock;

class SharingTest {
  private static final Client GREEDY = new Client("school", "greedy");
  private static final Client PUPIL = new Client("school", "pupil");
  private static final Client ELSEWHERE = new Client("home", "");

  private final FairQueue<String> queue = new FairQueue<>();

  private List<String> drain() {
    return Stream.generate(queue::poll).takeWhile(Optional::isPresent).map(Optional::get).toList();
  }

  @Test
  void addressesTakeTurnsAndSoDoTheUsersOfEach() {
    List.of("g1", "g2", "g3").forEach(item -> queue.add(GREEDY, item));
    queue.add(PUPIL, "p1");
    List.of("e1", "e2").forEach(item -> queue.add(ELSEWHERE, item));

    assertThat(drain()).containsExactly("g1", "e1", "p1", "e2", "g2", "g3");
    assertThat(queue.size()).isZero();
  }

  @Test
  void aFullQueueRefusesTheClientWhoHasMostInIt() {
    PermitQueue permits = new PermitQueue(1, new ServerClock());
    List<CompletableFuture<Boolean>> greedy =
        Stream.generate(() -> permits.acquire(GREEDY)).limit(501).toList();

    List<CompletableFuture<Boolean>> others =
        List.of(permits.acquire(PUPIL), permits.acquire(ELSEWHERE));

    assertThat(greedy.subList(499, 501))
        .allSatisfy(it -> assertThat(it).isCompletedWithValue(false));
    assertThat(others).noneMatch(CompletableFuture::isDone);
    IntStream.range(0, 4).forEach(turn -> permits.release());
    assertThat(others).allSatisfy(it -> assertThat(it).isCompletedWithValue(true));
  }

  @Test
  void aQuotaNamesTheLimitThatWasReached() {
    Quota quota = new Quota(4, 3, 2);

    assertThat(quota.refusal(List.of(GREEDY, GREEDY), GREEDY, "jobs").orElseThrow())
        .startsWith("You have 2 jobs");
    assertThat(quota.refusal(List.of(GREEDY, GREEDY), PUPIL, "jobs")).isEmpty();
    assertThat(quota.refusal(List.of(GREEDY, GREEDY, PUPIL), PUPIL, "jobs").orElseThrow())
        .startsWith("This address has 3 jobs");
    assertThat(quota.refusal(List.of(GREEDY, GREEDY, PUPIL), ELSEWHERE, "jobs")).isEmpty();
    assertThat(
            quota
                .refusal(List.of(GREEDY, GREEDY, PUPIL, ELSEWHERE), ELSEWHERE, "jobs")
                .orElseThrow())
        .startsWith("The server has too many jobs");
  }
}
