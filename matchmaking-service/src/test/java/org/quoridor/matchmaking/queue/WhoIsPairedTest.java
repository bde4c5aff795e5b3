package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Preferences;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.Source;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class WhoIsPairedTest extends QueueServiceTest {
  @Inject TicketLongPolls longPolls;

  private List<String> toldTo(User user) {
    return events
        .sentTo("game", Event.PlayersNotified.class, event -> event.players().contains(user.id()))
        .stream()
        .map(event -> Answer.parse(event.message()).get("ticket"))
        .map(
            ticket ->
                ticket.get("status").asText() + (ticket.get("paused").asBoolean() ? " paused" : ""))
        .toList();
  }

  @Test
  void aPlayerWhoLeftIsNotPairedUntilTheyAreHeardFromAgain() {
    User left = otherServices.player();
    String ticket = ticket(left);
    clock.advance(Duration.ofSeconds(45));
    ticket(otherServices.player());

    assertThat(proposals()).isEmpty();
    Http.anonymous().get("/queue").has("/items/0/waiting", 1);
    left.http().get(ticket).has("/status", "searching");
    assertThat(players(lastProposal())).contains(left.id());
  }

  @Test
  void anOpenStreamKeepsATicketAliveAndItsOwnerIsToldOfEachChange() {
    User user = otherServices.player();
    ticket(user);
    for (int half = 0; half < 2; half++) {
      clock.advance(Duration.ofSeconds(45));
      events.deliver(new Event.PlayersPresent(List.of(user.id()), clock.now()));
    }
    Http admin = otherServices.admin().http();
    admin.post("/admin/queue/pause").is(200);
    Http.anonymous().get("/queue").has("/items/0/paused", true);
    admin.post("/admin/queue/resume").is(200);
    ticket(otherServices.player());
    events.deliver(starts.of(lastProposal().gameId()));

    assertThat(toldTo(user))
        .containsExactly("searching", "searching paused", "searching", "matched");
  }

  @Test
  void anOpenPollCountsAsPresence() {
    User user = otherServices.player();
    String ticket = ticket(user);
    CompletableFuture<Answer> poll =
        CompletableFuture.supplyAsync(() -> user.http().get(ticket + "?waitSeconds=30"));
    eventually().until(() -> longPolls.held() == 1);
    clock.advance(Duration.ofSeconds(25));
    longPolls.seeOwners();
    ticket(otherServices.player());
    events.deliver(starts.of(lastProposal().gameId()));

    poll.join().has("/status", "matched");
  }

  @Test
  void blockedPlayersNeverMeet() {
    User ada = otherServices.player();
    User pest = otherServices.player();
    events.deliver(
        new Event.PreferencesChanged(
            new Preferences(
                ada.id(),
                Preferences.ChallengesFrom.EVERYONE,
                false,
                false,
                List.of(),
                List.of(pest.id()),
                1)));
    ticket(pest);
    ticket(ada);
    clock.advance(Duration.ofSeconds(40));
    events.deliver(new Event.PlayersPresent(List.of(ada.id(), pest.id()), clock.now()));

    assertThat(proposals()).isEmpty();
  }

  @Test
  void afterAnAbortEachGetsAnotherOpponent() {
    User ada = otherServices.player();
    User same = otherServices.player();
    ticket(ada);
    ticket(same);
    events.deliver(ended(lastProposal(), "cancelled"));
    User other = otherServices.player();
    events.deliver(new Event.RatingChanged(other.id(), 1600, 50, 1, null, RatingCategory.LIVE));
    // Its limit keeps it waiting until both have queued again.
    other.http().post("/queue/tickets", "{'maxRatingGap': 0}").is(201);
    ticket(ada);
    ticket(same);
    assertThat(proposals()).hasSize(1);
    join(other).is(200);

    assertThat(players(lastProposal())).contains(other.id());
  }

  @Test
  void eachClockIsAPoolOfItsOwn() {
    ticket(otherServices.player());
    otherServices
        .player()
        .http()
        .post("/queue/tickets", "{'clock': '10+5'}")
        .is(201)
        .has("/clock/initialSeconds", 600);
    assertThat(proposals()).isEmpty();
    otherServices
        .player()
        .http()
        .post("/queue/tickets", "{'clock': {'initialSeconds': 600, 'incrementSeconds': 5}}")
        .is(201);

    assertThat(lastProposal().clock()).isEqualTo(new ClockSpec(600, 5));
    assertThat(lastProposal().rated()).isTrue();
    otherServices
        .player()
        .http()
        .post("/queue/tickets", "{'clock': '5+0'}")
        .isProblem(400, "bad_request", "3+0, 10+5");
  }

  @Test
  void aRatedSearcherMeetsAGuestOnlyIfTheyAskTo() {
    User user = otherServices.player();
    String ticket = ticket(user);
    ticket(otherServices.guest());
    clock.advance(Duration.ofSeconds(5));
    assertThat(proposals()).isEmpty();
    user.http().post("/queue/tickets", "{'alsoCasual': true}").is(200).has("/botLevel", 3);
    Event.GameProposed proposal = lastProposal();
    events.deliver(starts.of(proposal.gameId()));

    assertThat(proposal.rated()).isFalse();
    user.http().get(ticket).has("/status", "matched").has("/rated", false);
  }

  @Test
  void aTimedGameElsewhereWithdrawsOnlyATicketThatIsOlder() {
    User early = otherServices.player();
    User late = otherServices.guest();
    String before = ticket(early);
    Instant startedAt = clock.now();
    clock.advance(Duration.ofSeconds(1));
    String after = ticket(late);
    events.deliver(
        new Event.GameStarted(
            UUID.randomUUID(),
            Source.FRIEND,
            Pace.LIVE,
            List.of(early.id(), late.id()),
            false,
            startedAt));

    early.http().get(before).has("/status", "cancelled");
    late.http().get(after).has("/status", "searching");
  }
}
