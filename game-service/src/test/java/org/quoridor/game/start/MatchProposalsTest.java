package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.db.Retention;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class MatchProposalsTest extends GameServiceTest {
  private static final ThreadLocal<String> FAILING_TABLE = new ThreadLocal<>();

  @Inject Retention retention;

  static void on(@Observes @Priority(1) Retention retention) {
    if (FAILING_TABLE.get() != null) {
      retention.addRule(FAILING_TABLE.get(), "at < :old", Duration.ZERO);
    }
  }

  private List<MatchRefused> refusals(GameProposed proposal) {
    return events.sentTo(
        "matchmaking", MatchRefused.class, event -> event.gameId().equals(proposal.gameId()));
  }

  @Test
  void aRepeatedProposalMakesOneGame() {
    GameProposed proposal = proposal(SetupKey.STANDARD, players(2));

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
    GameProposed second =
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
    GameProposed proposal = proposal(SetupKey.STANDARD, players(2));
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

  private Answer outcome(GameProposed proposal) {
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
    GameProposed lost = proposal(SetupKey.STANDARD, players(2));
    GameProposed taken = proposal(SetupKey.STANDARD, players(2));
    events.deliver(taken);
    outcome(lost).has("/outcome", "OPEN");

    pass(Duration.ofSeconds(12));
    outcome(lost).has("/outcome", "LAPSED");
    outcome(taken).has("/outcome", "STARTED");
    events.deliver(lost);
    Http.anonymous().get("/games/" + lost.gameId()).is(404);
  }

  @Test
  void anOldRefusalIsForgottenAndItsProposalStillMakesNoGame() {
    GameProposed proposal = proposal(SetupKey.STANDARD, players(2));
    pass(Duration.ofSeconds(11));
    events.deliver(proposal);
    retention.deleteExpired();
    assertThat(sql.exists("select from refused_matches where id = ?", proposal.gameId())).isTrue();

    pass(Duration.ofHours(2));
    retention.deleteExpired();
    assertThat(sql.exists("select from refused_matches where id = ?", proposal.gameId())).isFalse();
    events.deliver(proposal);
    Http.anonymous().get("/games/" + proposal.gameId()).is(404);
  }

  @Test
  void aTableThatCannotBeCleanedDoesNotKeepOldRefusals() {
    GameProposed proposal = proposal(SetupKey.STANDARD, players(2));
    pass(Duration.ofSeconds(11));
    events.deliver(proposal);
    assertThat(refusals(proposal)).hasSize(1);
    pass(Duration.ofHours(2));

    FAILING_TABLE.set("no_such_table");
    try {
      assertThatThrownBy(retention::deleteExpired).hasMessageContaining("no_such_table");
    } finally {
      FAILING_TABLE.remove();
    }

    assertThat(sql.exists("select from refused_matches where id = ?", proposal.gameId())).isFalse();
  }

  @Test
  void ofTwoProposalsInOneBatchThatShareAPlayerOnlyTheFirstMakesAGame() {
    List<User> three = players(3);
    GameProposed first = proposal(SetupKey.STANDARD, three.subList(0, 2));
    GameProposed second = proposal(SetupKey.STANDARD, three.subList(1, 3));
    GameProposed other = proposal(SetupKey.STANDARD, players(2));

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
    GameProposed proposal = proposal(SetupKey.STANDARD, two);

    events.deliver(
        new Event.RatingChanged(two.get(0).id(), 1720, 80, 2, null, RatingCategory.LIVE),
        new Event.RatingChanged(two.get(0).id(), 1650, 80, 1, null, RatingCategory.LIVE),
        proposal);

    assertThat(
            sql.list(
                "select unnest(ratings) from games where id = ?", Integer.class, proposal.gameId()))
        .containsExactlyInAnyOrder(1720, 1500);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "MatchProposed | queue | 180 | 'clock': null",
        "ChallengeAccepted | challenge | 60 | 'clock': {'initialSeconds': 60, 'incrementSeconds':"
            + " 0}",
        "TournamentPaired | tournament | 300 | 'clock': {'initialSeconds': 300, 'incrementSeconds':"
            + " 0}, 'tournamentId': '00000000-0000-0000-0000-000000000001'"
      })
  void aProposalThatAnEarlierReleaseStoredStillMakesItsGame(
      String type, String kind, int seconds, String fields) {
    UUID id = UUID.randomUUID();
    String players =
        players(2).stream()
            .map(
                user ->
                    "{'id': '%s', 'username': '%s', 'status': 'ACTIVE', 'version': 1}"
                        .formatted(user.id(), user.name()))
            .collect(Collectors.joining(", "));
    String payload =
        "{'gameId': '%s', 'setup': {'mode': 'classic', 'size': 9, 'players': 2}, 'rated': true, 'players': [%s], 'proposedAt': '%s', %s}"
            .formatted(id, players, clock.now(), fields);
    sql.run(
        "insert into events.deliveries (subscriber, type, version, payload, created_at) values"
            + " ('game', ?, 1, ?, now())",
        type,
        payload.replace('\'', '"'));

    events.deliver();

    Http.anonymous()
        .get("/games/" + id)
        .has("/kind", kind)
        .has("/rated", true)
        .has("/clock/initialSeconds", seconds);
  }
}
