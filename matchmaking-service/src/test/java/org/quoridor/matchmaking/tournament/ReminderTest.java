package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class ReminderTest extends TournamentServiceTest {
  /** The news with the highest version. */
  private List<Happening> told() {
    director.round();
    return events
        .sentTo("rating", Event.Happened.class, event -> path.endsWith(event.subject().toString()))
        .stream()
        .max(Comparator.comparing(Event.Happened::version))
        .map(Event.Happened::happenings)
        .orElse(List.of());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void playersAreRemindedTenMinutesAheadAndOnlyAPublicOneIsAnnounced(boolean unlisted) {
    List<User> players = Stream.generate(() -> known(otherServices.player())).limit(3).toList();
    Http organiser = players.get(0).http();
    path =
        "/tournaments/"
            + organiser
                .post(
                    "/tournaments",
                    "{'name': 'Cup', 'system': 'swiss', 'rounds': 2, 'private': %s, 'startsAt': '%s'}"
                        .formatted(unlisted, clock.now().plusSeconds(1800)))
                .is(201)
                .text("/id");
    players.forEach(player -> player.http().post(path + "/join").is(200));
    clock.advance(Duration.ofSeconds(1199));
    assertThat(told()).isEmpty();

    clock.advance(Duration.ofSeconds(1));
    assertThat(told())
        .singleElement()
        .returns(HappeningType.TOURNAMENT_SOON, Happening::type)
        .returns(!unlisted, Happening::announced)
        .returns(3, it -> it.players().size());
    organiser.patch(path, "{'startsAt': '%s'}".formatted(clock.now().plusSeconds(300))).is(200);
    assertThat(told()).isEmpty();
    clock.advance(Duration.ofSeconds(180));
    assertThat(told()).hasSize(1);
    players.get(2).http().post(path + "/withdraw").is(200);
    assertThat(
            events.sentTo(
                "rating",
                Event.HappeningWithdrawn.class,
                event -> path.endsWith(event.subject().toString())))
        .map(Event.HappeningWithdrawn::playerId)
        .containsExactly(players.get(2).id());
    organiser.post(path + "/cancel").is(200);
    assertThat(told()).isEmpty();
  }

  @Test
  void aRoundIsRemindedOfAndTheWinnersAreAnnounced() {
    List<User> players = start("'system': 'roundRobin', 'manualRounds': true", 3);
    for (int round = 1; round <= 3; round++) {
      finish(newGames(), players);
      director.round();
      if (round < 3) {
        organiser.http().post(path + "/next-round").is(200);
        assertThat(told())
            .singleElement()
            .returns(HappeningType.ROUND_START, Happening::type)
            .returns(round + 1, it -> it.facts().tournament().round());
      }
    }

    assertThat(told())
        .singleElement()
        .returns(HappeningType.TOURNAMENT_FINISH, Happening::type)
        .returns(players.stream().map(User::id).toList(), it -> it.facts().named());
  }
}
