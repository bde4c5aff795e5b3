package org.quoridor.matchmaking.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.quoridor.contracts.Event;
import org.quoridor.matchmaking.Starts;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Events;
import org.quoridor.testing.StubServices;
import org.quoridor.testing.TestClock;
import org.quoridor.testing.TestSql;
import org.quoridor.testing.User;

/** Two players, and the steps that the tests of challenges share. */
abstract class ChallengeFixture {
  static final String ELIGIBILITY = "/internal/v1/eligibility";

  @Inject StubServices otherServices;
  @Inject TestClock clock;
  @Inject Events events;
  @Inject Starts starts;
  @Inject TestSql sql;
  User ada;
  User omid;

  @BeforeEach
  void introduce() {
    sql.run("delete from challenges; delete from tickets; delete from events.deliveries");
    otherServices.answer(ELIGIBILITY, "{\"mayPlayRated\": true}");
    ada = known(otherServices.player());
    omid = known(otherServices.player());
  }

  User known(User user) {
    events.deliver(new Event.PlayerChanged(user.player()));
    return user;
  }

  static Answer challenge(User from, User to, String terms) {
    return from.http().post("/challenges", "{%s 'username': '%s'}".formatted(terms, to.name()));
  }

  static String path(Answer challenge) {
    return "/challenges/" + challenge.is(201).text("/id");
  }

  List<Event.GameProposed> proposals() {
    return events.sentTo("game", Event.GameProposed.class, any -> true);
  }

  /** Makes requests that wait for game-service, and answers their one new proposal in its place. */
  <T> T answered(Supplier<T> requests, Function<UUID, Event> answer) {
    int earlier = proposals().size();
    CompletableFuture<T> result = CompletableFuture.supplyAsync(requests);
    events.deliver(
        answer.apply(
            eventually()
                .until(this::proposals, all -> all.size() > earlier)
                .get(earlier)
                .gameId()));
    T answers = result.join();
    assertThat(proposals()).hasSize(earlier + 1);
    return answers;
  }
}
