package org.quoridor.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.common.api.SetupKey;
import org.quoridor.common.events.Event.GameStarted;
import org.quoridor.common.events.Event.MatchProposed;
import org.quoridor.common.events.Event.MatchRefused;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.Seated;
import org.quoridor.testing.Http;

@QuarkusTest
class MatchesTest extends GameServiceTest {
  private List<MatchRefused> refusals(MatchProposed proposal) {
    return events.sentTo(
        "matchmaking", MatchRefused.class, event -> event.gameId().equals(proposal.gameId()));
  }

  @Test
  void aRepeatedProposalMakesOneGame() {
    MatchProposed proposal = proposal(SetupKey.STANDARD, players(2));

    events.deliver(proposal, proposal);

    assertThat(
            events.sentTo(
                "matchmaking",
                GameStarted.class,
                event -> event.gameId().equals(proposal.gameId())))
        .hasSize(1);
    assertThat(refusals(proposal)).isEmpty();
  }

  @Test
  void aPlayerInAQueueGameGetsNoSecondAndTheRefusalStands() {
    Seated game = ratedGame();
    MatchProposed second =
        proposal(SetupKey.STANDARD, List.of(game.seats().get(0), neighbours.player()));

    events.deliver(second);
    game.act(0, "resign").is(200);
    events.deliver(second);

    assertThat(refusals(second))
        .singleElement()
        .extracting(MatchRefused::unavailable)
        .isEqualTo(List.of(game.seats().get(0).id()));
    Http.anonymous().get("/games/" + second.gameId()).isProblem(404, "not_found");
  }

  @Test
  void anOldProposalIsRefused() {
    MatchProposed proposal = proposal(SetupKey.STANDARD, players(2));
    pass(Duration.ofSeconds(11));

    events.deliver(proposal);

    assertThat(refusals(proposal))
        .singleElement()
        .extracting(MatchRefused::unavailable)
        .isEqualTo(List.of());
  }

  @Test
  void oneWhoHasLeftAGameOfThreeMayQueueAgain() {
    Seated game = queueGame(new SetupKey("race", 9, 3), players(3));
    game.act(1, "resign").has("/status", "playing");

    queueGame(SetupKey.STANDARD, List.of(game.seats().get(1), neighbours.player()))
        .get()
        .has("/status", "playing");
  }
}
