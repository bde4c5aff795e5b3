package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.testing.User;

@QuarkusTest
class CooldownTest extends QueueServiceTest {
  private GameProposed proposeTo(User user) {
    ticket(user);
    ticket(otherServices.player());
    return lastProposal();
  }

  private void failToShow(User user) {
    GameProposed game = proposeTo(user);
    events.deliver(starts.of(game.gameId()));
    clock.advance(Duration.ofSeconds(30));
    GameEnded noShow = ended(game, "no_show", user);
    events.deliver(noShow, noShow);
  }

  private String retryAfter(User user) {
    return join(user).isProblem(429, "queue_cooldown").response().header("Retry-After");
  }

  @Test
  void theFirstDesertionIsForgivenAndThenTheWaitGrowsUntilADayHasPassed() {
    User ada = otherServices.player();
    failToShow(ada);
    failToShow(ada);
    assertThat(retryAfter(ada)).isEqualTo("60");
    clock.advance(Duration.ofMinutes(1));
    failToShow(ada);
    assertThat(retryAfter(ada)).isEqualTo("300");
    clock.advance(Duration.ofDays(1));
    failToShow(ada);
    join(ada).is(201);
  }

  @Test
  void nobodyIsBlamedForAMatchThatTheyCouldNotHaveLearnedOf() {
    User ada = otherServices.player();
    for (int game = 0; game < 3; game++) {
      GameProposed proposal = proposeTo(ada);
      clock.advance(Duration.ofSeconds(30));
      events.deliver(ended(proposal, "no_show", ada), starts.of(proposal.gameId()));
    }
    join(ada).is(201);
  }

  @Test
  void queueingAgainBeforeTheEventArrivesDoesNotDodgeTheCooldown() {
    User ada = otherServices.player();
    failToShow(ada);
    GameProposed game = proposeTo(ada);
    events.deliver(starts.of(game.gameId()));
    String hasty = ticket(ada);
    events.deliver(ended(game, "cancelled", ada));
    ada.http().get(hasty).has("/status", "cancelled");
  }
}
