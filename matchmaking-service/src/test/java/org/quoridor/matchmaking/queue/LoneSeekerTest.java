package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.testing.User;

@QuarkusTest
class LoneSeekerTest extends QueueServiceTest {

  private List<List<HappeningType>> callsAfter(int seconds, User seeker, UUID ticket) {
    clock.advance(Duration.ofSeconds(seconds));
    events.deliver(new Event.PlayersPresent(List.of(seeker.id()), clock.now()));
    jobs.step("lone-seekers");
    return events
        .sentTo("rating", Event.Happened.class, event -> event.subject().equals(ticket))
        .stream()
        .map(event -> event.happenings().stream().map(Happening::type).toList())
        .toList();
  }

  @Test
  void othersAreCalledOnceForSomeoneWhoWaitsAloneUntilTheSearchEnds() {
    User ada = otherServices.player();
    UUID ticket =
        UUID.fromString(
            ada.http().post("/queue/tickets", "{}").has("/othersCalled", false).text("/id"));
    assertThat(callsAfter(14, ada, ticket)).isEmpty();
    callsAfter(1, ada, ticket);
    assertThat(callsAfter(2, ada, ticket)).containsExactly(List.of(HappeningType.SEEKER));

    events.deliver(new Event.OthersCalled(ticket));
    ada.http().get("/queue/tickets/" + ticket).has("/othersCalled", true);
    ada.http().delete("/queue/tickets/" + ticket);
    assertThat(callsAfter(2, ada, ticket))
        .containsExactly(List.of(HappeningType.SEEKER), List.of());
  }

  @Test
  void nobodyIsCalledForSomeoneWhoHasLeft() {
    UUID ticket =
        UUID.fromString(
            otherServices.player().http().post("/queue/tickets", "{}").is(201).text("/id"));
    assertThat(callsAfter(20, otherServices.player(), ticket)).isEmpty();
  }
}
