package org.quoridor.matchmaking.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Source;
import org.quoridor.testing.Http;
import org.quoridor.testing.PostgresTestResource;

/** Challenges whose maker is not there. */
@QuarkusTest
@QuarkusTestResource(
    value = PostgresTestResource.class,
    initArgs = @ResourceArg(name = "service", value = "matchmaking"))
class WaitingChallengeTest extends ChallengeFixture {
  @ParameterizedTest
  @ValueSource(strings = {"{'daysPerMove': 3}", "null"})
  void aDailyOrUntimedChallengeWaitsAWeekWhateverItsMakerDoes(String time) {
    otherServices.answer(ELIGIBILITY, "{\"online\": true, \"opponentSilent\": true}");
    String named = path(challenge(ada, omid, "'clock': " + time + ","));
    String open = path(ada.http().post("/challenges", "{'clock': " + time + "}"));
    events.deliver(
        new Event.PlayersPresent(List.of(ada.id()), clock.now()),
        new Event.GameStarted(
            UUID.randomUUID(), Source.QUEUE, Pace.LIVE, List.of(ada.id()), true, clock.now()),
        new Event.PlayerLoggedOut(ada.id(), clock.now()));
    clock.advance(Duration.ofDays(7).minusSeconds(1));

    assertThat(Http.anonymous().get("/challenges/open").items("/from")).containsExactly(ada.name());
    answered(() -> omid.http().post(named + "/accept"), starts::of).has("/status", "accepted");
    clock.advance(Duration.ofSeconds(1));
    omid.http().get(open).has("/status", "expired");
  }

  @Test
  void aLiveChallengeLeavesADailyOneToTheSamePlayer() {
    String daily = path(challenge(ada, omid, "'clock': {'daysPerMove': 3},"));
    path(challenge(ada, omid, ""));

    omid.http().get(daily).has("/status", "open");
  }

  @Test
  void aLiveChallengeWaitsForAMakerWhoIsAwayAndTellsThemWhoCame() {
    otherServices.answer(ELIGIBILITY, "{\"online\": true, \"opponentSilent\": true}");
    String path = path(challenge(ada, omid, ""));
    clock.advance(Duration.ofSeconds(16));

    omid.http().post(path + "/accept").isProblem(409, "host_away", "away");
    assertThat(events.sentTo("game", Event.ChallengeVisited.class, any -> true))
        .singleElement()
        .returns(ada.id(), Event.ChallengeVisited::maker)
        .returns(omid.id(), visit -> visit.visitor().id());
    challenge(omid, ada, "").is(201).has("/status", "open");
    assertThat(proposals()).isEmpty();

    ada.http().get(path).is(200);
    answered(() -> omid.http().post(path + "/accept"), starts::of).has("/status", "accepted");
  }

  @Test
  void aMakerWhoUsesNoStreamIsNeverAway() {
    otherServices.answer(ELIGIBILITY, "{\"opponentSilent\": true}");
    String path = path(challenge(ada, omid, ""));
    clock.advance(Duration.ofMinutes(4));

    answered(() -> omid.http().post(path + "/accept"), starts::of).has("/status", "accepted");
  }

  @Test
  void theInvitedPlayerIsToldOfAChallengeUntilItEnds() {
    String path = path(challenge(ada, omid, "'clock': {'daysPerMove': 3},"));
    ada.http().delete(path);

    assertThat(
            events.sentTo(
                "rating", Event.Happened.class, event -> path.endsWith(event.subject().toString())))
        .map(
            event ->
                event.version()
                    + " "
                    + event.happenings().stream().map(Happening::players).toList())
        .containsExactly("1 [[" + omid.id() + "]]", "2 []");
  }
}
