package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchProposed;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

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

  @Test
  void ofTwoProposalsInOneBatchThatShareAPlayerOnlyTheFirstMakesAGame() {
    List<User> three = players(3);
    MatchProposed first = proposal(SetupKey.STANDARD, three.subList(0, 2));
    MatchProposed second = proposal(SetupKey.STANDARD, three.subList(1, 3));
    MatchProposed other = proposal(SetupKey.STANDARD, players(2));

    events.deliver(first, second, other);

    assertThat(refusals(second))
        .singleElement()
        .extracting(MatchRefused::unavailable)
        .isEqualTo(List.of(three.get(1).id()));
    Http.anonymous().get("/games/" + first.gameId()).is(200);
    Http.anonymous().get("/games/" + second.gameId()).is(404);
    Http.anonymous().get("/games/" + other.gameId()).is(200);
  }

  @Test
  void aGameGetsTheRatingThatCameInItsBatch() {
    List<User> two = players(2);
    MatchProposed proposal = proposal(SetupKey.STANDARD, two);

    events.deliver(
        new Event.RatingChanged(two.get(0).id(), 1720, 80, 2, null),
        new Event.RatingChanged(two.get(0).id(), 1650, 80, 1, null),
        proposal);

    assertThat(
            sql.list(
                "select unnest(ratings) from games where id = ?",
                row -> row.getInt(1),
                proposal.gameId()))
        .containsExactlyInAnyOrder(1720, 1500);
  }
}
