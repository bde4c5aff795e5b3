package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class LoadShedderTest {
  private static final int REPLICAS = 3;
  private static final int LIMIT = REPLICAS * LoadShedder.PER_REPLICA;

  private final AtomicLong nanos = new AtomicLong();
  private final List<String> log = new ArrayList<>();
  private final LoadShedder shedder =
      new LoadShedder(
          new Upstream(Service.GAME, Collections.nCopies(REPLICAS, URI.create("http://game"))),
          nanos::get,
          log::add);

  @Test
  void aFullBacklogTakesOneMoreForEachThatIsAnswered() {
    List<Promise<Void>> answers = enter(LIMIT);
    assertThat(shedder.admits()).isFalse();

    answers.get(7).complete();

    enter(1);
    assertThat(shedder.admits()).isFalse();
  }

  @Test
  void aRequestThatTakesLongStopsCountingAndFreesNoSecondPlace() {
    List<Promise<Void>> slow = enter(10);
    nanos.addAndGet(LoadShedder.MAX_AGE.toNanos());
    enter(LIMIT - slow.size());
    assertThat(shedder.admits()).isFalse();

    nanos.incrementAndGet();
    enter(slow.size());
    slow.forEach(Promise::complete);

    assertThat(shedder.admits()).isFalse();
  }

  @Test
  void aRequestThatIsAnsweredBeforeItHasArrivedTakesNoRoom() {
    enter(LIMIT - 1);
    Promise<Void> arrived = Promise.promise();
    shedder.count(arrived.future(), Future.succeededFuture());

    arrived.complete();

    assertThat(shedder.admits()).isTrue();
  }

  @Test
  void refusalsAreReportedNowAndThen() {
    enter(LIMIT);
    assertThat(log).isEmpty();
    shedder.admits();
    shedder.admits();
    assertThat(log).singleElement().asString().startsWith("game-service is overloaded");

    nanos.addAndGet(LoadShedder.REPORT_EVERY.toNanos());
    enter(LIMIT);
    shedder.admits();

    assertThat(log).hasSize(2);
  }

  private List<Promise<Void>> enter(int count) {
    List<Promise<Void>> answers = new ArrayList<>();
    while (answers.size() < count) {
      assertThat(shedder.admits()).isTrue();
      Promise<Void> answer = Promise.promise();
      shedder.count(Future.succeededFuture(), answer.future());
      answers.add(answer);
    }
    return answers;
  }
}
