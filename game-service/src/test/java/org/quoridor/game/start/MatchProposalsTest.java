package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchProposed;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class MatchProposalsTest extends GameServiceTest {
  @Inject MatchProposalHandler matches;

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
    SeatedGame game = ratedGame();
    MatchProposed second =
        proposal(SetupKey.STANDARD, List.of(game.seats().get(0), otherServices.player()));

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
    SeatedGame game = queueGame(new SetupKey("race", 9, 3), players(3));
    game.act(1, "resign").has("/status", "playing");

    queueGame(SetupKey.STANDARD, List.of(game.seats().get(1), otherServices.player()))
        .get()
        .has("/status", "playing");
  }

  private Answer fate(MatchProposed proposal) {
    return Http.anonymous()
        .getRaw(
            "/internal/v1/proposals/"
                + proposal.gameId()
                + "?proposedByMillis="
                + proposal.proposedAt().toEpochMilli())
        .is(200);
  }

  @Test
  void aProposalThatNeverCameLapsesForGood() {
    MatchProposed lost = proposal(SetupKey.STANDARD, players(2));
    MatchProposed taken = proposal(SetupKey.STANDARD, players(2));
    events.deliver(taken);
    fate(lost).has("/fate", "OPEN");

    pass(Duration.ofSeconds(12));
    fate(lost).has("/fate", "LAPSED");
    fate(taken).has("/fate", "STARTED");
    events.deliver(lost);
    Http.anonymous().get("/games/" + lost.gameId()).is(404);
  }

  @Test
  void anOldRefusalIsForgottenAndItsProposalStillMakesNoGame() {
    MatchProposed proposal = proposal(SetupKey.STANDARD, players(2));
    pass(Duration.ofSeconds(11));
    events.deliver(proposal);
    matches.forgetRefusals();
    assertThat(sql.exists("select from refused_matches where id = ?", proposal.gameId())).isTrue();

    pass(Duration.ofHours(2));
    matches.forgetRefusals();
    assertThat(sql.exists("select from refused_matches where id = ?", proposal.gameId())).isFalse();
    events.deliver(proposal);
    Http.anonymous().get("/games/" + proposal.gameId()).is(404);
  }
}
