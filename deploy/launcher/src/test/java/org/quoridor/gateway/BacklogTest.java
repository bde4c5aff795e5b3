package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BacklogTest {
  private final AtomicLong nanos = new AtomicLong();
  private final Backlog backlog = new Backlog(nanos::get);

  @Test
  void aFullBacklogTakesOneMoreForEachThatIsAnswered() {
    List<Backlog.Place> places = enter(Backlog.LIMIT);
    assertThat(backlog.enter()).isEmpty();

    places.get(7).leave();

    assertThat(backlog.enter()).isPresent();
    assertThat(backlog.enter()).isEmpty();
  }

  @Test
  void aRequestThatTakesLongStopsCountingAndFreesNoSecondPlace() {
    List<Backlog.Place> slow = enter(10);
    nanos.addAndGet(Backlog.MEMORY.toNanos());
    enter(Backlog.LIMIT - slow.size());
    assertThat(backlog.enter()).isEmpty();

    nanos.incrementAndGet();
    enter(slow.size());
    slow.forEach(Backlog.Place::leave);

    assertThat(backlog.enter()).isEmpty();
  }

  private List<Backlog.Place> enter(int count) {
    return Stream.generate(() -> backlog.enter().orElseThrow()).limit(count).toList();
  }
}
