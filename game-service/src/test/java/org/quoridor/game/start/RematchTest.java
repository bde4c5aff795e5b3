package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Preferences;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.testing.User;

@QuarkusTest
class RematchTest extends GameServiceTest {
  private SeatedGame finished() {
    SeatedGame game = ratedGame();
    game.act(0, "resign").is(200);
    return game;
  }

  private static Answer offer(SeatedGame game, int seat, boolean rated) {
    return game.seat(seat).post(game.path() + "/rematch", "{'rated': " + rated + "}");
  }

  private static SeatedGame rematch(SeatedGame game, boolean firstRated, boolean secondRated) {
    offer(game, 0, firstRated).is(200);
    return SeatedGame.of(offer(game, 1, secondRated).is(200).text("/rematchGameId"), game.seats());
  }

  @Test
  void aRematchIsRatedOnlyIfBothAskAndIsThenPublicAndExclusive() {
    rematch(finished(), true, false).get().has("/rated", false);
    rematch(finished(), false, true).get().has("/rated", false);
    SeatedGame game = rematch(finished(), true, true);
    User player = game.seats().get(0);

    game.get().has("/rated", true).has("/kind", "friend");
    assertThat(
            Http.anonymous().get("/games?player=" + player.id() + "&status=playing").items("/id"))
        .containsExactly(game.id().toString());
    player.http().post("/analysis/best-move", "{}").isProblem(403, "engine_help_refused");
    assertThat(
            events.sentTo(
                "matchmaking", Event.GameStarted.class, event -> event.gameId().equals(game.id())))
        .extracting(Event.GameStarted::exclusive)
        .containsExactly(true);
    game.act(0, "resign");
    assertThat(endings(game)).extracting(Event.GameEnded::rated).containsExactly(true);
  }

  @Test
  void twoWhoChooseEachOtherGetTenRatedGamesADay() {
    SeatedGame game = finished();
    for (int played = 0; played < 10; played++) {
      game = rematch(game, true, true);
      game.act(0, "resign").is(200);
    }
    offer(game, 0, true).isProblem(422, "not_ratable", "10 rated games");
    pass(Duration.ofHours(25));
    offer(game, 0, true).has("/rematchRated", true);
  }

  @Test
  void guestsAndOtherSetUpsHaveNoRatedRematch() {
    SeatedGame guests = table(2, "");
    guests.act(0, "resign");
    SeatedGame race = queueGame(new SetupKey("race", 9, 2), players(2));
    race.act(0, "resign");
    offer(guests, 0, true).isProblem(422, "not_ratable", "Guests");
    offer(race, 0, true).isProblem(422, "not_ratable");
    guests
        .get()
        .has("/rematchOffers", "[]")
        .has("/seats/0/rating", "null")
        .has("/seats/0/guest", true);
  }

  @Test
  void aRematchStartsFromTheSamePosition() {
    String position = "d4 / a2 / e4 e6 / 9 9 / 1";
    SeatedGame game = table(2, "'position': '" + position + "',");
    game.act(0, "resign");
    rematch(game, false, false).get().has("/position", position);
  }

  @Test
  void anOfferLapsesWhenItsMakerStartsAnotherGameAndNoneIsMadeFromInsideIt() {
    SeatedGame game = finished();
    offer(game, 0, false).is(200);
    try (StreamClient stream = StreamClient.socket(game.seat(1), "/stream")) {
      stream.skipTo("ready");
      SeatedGame other =
          queueGame(SetupKey.STANDARD, List.of(game.seats().get(0), otherServices.player()));

      assertThat(stream.next("rematch").get("status").asText()).isEqualTo("lapsed");
      offer(game, 1, false).has("/rematchOffers", "[1]").has("/rematchGameId", "null");
      offer(game, 0, false).isProblem(409, "already_playing").has("/gameId", other.id());
    }
  }

  @Test
  void aTimedTableMakesOffersLapseButABotGameDoesNot() {
    SeatedGame game = finished();
    offer(game, 0, false);
    game.seat(0).post("/games", "{'opponent': 'bot'}").is(201);
    game.get().has("/rematchOffers", "[0]");
    Answer table = game.seat(0).post("/games", "{'opponent': 'friend'}");
    otherServices.guest().http().post("/tables/" + table.text("/code") + "/join").is(200);

    game.get().has("/rematchOffers", "[]");
    assertThat(
            events.sentTo(
                "matchmaking",
                Event.GameStarted.class,
                event -> event.gameId().toString().equals(table.text("/id"))))
        .extracting(Event.GameStarted::exclusive)
        .containsExactly(false);
  }

  @Test
  void lateOffersAndLateAnswersAreToldAndAnOldOfferLapses() {
    SeatedGame game = finished();
    try (StreamClient second = StreamClient.events(game.seat(1), "/stream")) {
      second.next("ready");
      pass(Duration.ofMinutes(3));
      offer(game, 0, false);
      assertThat(second.next("rematch").get("status").asText()).isEqualTo("offered");
      game.seat(1).delete(game.path() + "/rematch");
      assertThat(second.next("rematch").get("status").asText()).isEqualTo("declined");
      offer(game, 0, false);
      second.next("rematch");
      game.seat(0).delete(game.path() + "/rematch");
      assertThat(second.next("rematch").get("status").asText()).isEqualTo("withdrawn");
      offer(game, 0, false);
      second.next("rematch");
      pass(Duration.ofMinutes(15));
      jobs.step("old-rematch-offers");
      assertThat(second.next("rematch").get("status").asText()).isEqualTo("lapsed");
      try (StreamClient offerer = StreamClient.events(game.seat(0), "/stream")) {
        offerer.next("ready");
        offer(game, 0, false);
        pass(Duration.ofSeconds(140));
        String next = offer(game, 1, false).text("/rematchGameId");
        assertThat(offerer.skipTo("gameStart").at("/game/id").asText()).isEqualTo(next);
      }
    }
  }

  @Test
  void aProposalIsRefusedForAPlayerWhoseRematchStartedWhileTheyWaited() {
    SeatedGame game = finished();
    Instant queuedAt = clock.now();
    pass(Duration.ofSeconds(1));
    rematch(game, false, false);

    assertProposalIsRefused(game.seats().get(0), queuedAt);
  }

  @Test
  void aProposalIsRefusedForAHostWhoseOlderTableStartedWhileTheyWaited() {
    User host = otherServices.player();
    String code = host.http().post("/games", "{'opponent': 'friend'}").is(201).text("/code");
    pass(Duration.ofSeconds(1));
    Instant queuedAt = clock.now();
    pass(Duration.ofSeconds(1));
    otherServices.guest().http().post("/tables/" + code + "/join").is(200);

    assertProposalIsRefused(host, queuedAt);
  }

  private void assertProposalIsRefused(User busy, Instant queuedAt) {
    UUID id = UUID.randomUUID();
    events.deliver(
        new Event.GameProposed(
            id,
            Source.QUEUE,
            SetupKey.STANDARD,
            true,
            List.of(busy.player(), otherServices.player().player()),
            clock.now(),
            ClockSpec.DEFAULT,
            List.of(queuedAt, queuedAt),
            null,
            false,
            null));

    assertThat(
            events.sentTo(
                "matchmaking", Event.MatchRefused.class, event -> event.gameId().equals(id)))
        .containsExactly(new Event.MatchRefused(id, List.of(busy.id())));
  }

  @Test
  void aChallengeKeepsItsSeatsAndClockAndAllowsTwoMinutesForAFirstMove() {
    List<User> players = players(2);
    UUID id = UUID.randomUUID();
    Event.GameProposed accepted =
        new Event.GameProposed(
            id,
            Source.CHALLENGE,
            new SetupKey("race", 7, 2),
            false,
            players.stream().map(User::player).toList(),
            clock.now(),
            new ClockSpec(300, 3),
            List.of(clock.now(), clock.now()),
            null,
            false,
            null);
    events.deliver(accepted, accepted);
    SeatedGame game = SeatedGame.of(id.toString(), players);

    assertThat(game.seats()).isEqualTo(players);
    game.get()
        .has("/kind", "challenge")
        .has("/clock/incrementSeconds", 3)
        .has("/firstMoveInMs", 120_000);
    assertThat(Http.anonymous().get("/games?player=" + players.get(0).name()).items("/id"))
        .isEmpty();
    assertThat(
            game.seat(1)
                .get(
                    "/games?player=" + players.get(0).name() + "&opponent=" + players.get(1).name())
                .items("/id"))
        .containsExactly(id.toString());
  }

  @Test
  void aBlockEndsAnOfferAndALateOfferCountsAsAChallenge() {
    SeatedGame game = finished();
    UUID other = game.seats().get(1).id();
    events.deliver(takesNoChallenges(other, List.of(), 1));
    offer(game, 0, false).has("/rematchOffers", "[0]");
    events.deliver(takesNoChallenges(other, List.of(game.seats().get(0).id()), 2));
    game.get().has("/rematchOffers", "[]");

    events.deliver(takesNoChallenges(other, List.of(), 3));
    pass(Duration.ofMinutes(16));
    offer(game, 0, false).isProblem(403, "blocked", "does not take challenges");
    offer(game, 1, false).is(200);
    assertThat(offer(game, 0, false).json().get("rematchGameId").isTextual()).isTrue();
  }

  private static Event takesNoChallenges(UUID player, List<UUID> blocked, int version) {
    return new Event.PreferencesChanged(
        new Preferences(
            player, Preferences.ChallengesFrom.NOBODY, false, false, List.of(), blocked, version));
  }

  @Test
  void anOfferThatTheFirstReleaseStoredHasLapsed() {
    SeatedGame game = finished();
    sql.run(
        "update games set rematch_offers = '{0}', version = version + 1 where id = ?", game.id());

    offer(game, 1, false).has("/rematchOffers", "[1]").has("/rematchGameId", "null");
  }

  @Test
  void aPublicGameShowsItsPrivateRematchOnlyToItsPlayers() {
    SeatedGame game = finished();
    String secret = rematch(game, false, false).id().toString();
    String own = "player=" + game.seats().get(0).id();
    Http stranger = otherServices.player().http();

    for (String path :
        List.of(game.path(), "/games?" + own, "/games/export?" + own, game.path() + "/record")) {
      assertThat(stranger.get(path).is(200).response().asString())
          .as(path)
          .contains(game.id().toString())
          .doesNotContain(secret);
    }
    game.get().has("/rematchOffers", "[]");
    game.seat(0).get(game.path()).has("/rematchGameId", secret);
    try (StreamClient socket = StreamClient.socket(Http.anonymous(), game.path())) {
      assertThat(socket.next("snapshot").toString() + socket.next("end")).doesNotContain(secret);
      socket.send("{'type': 'auth', 'token': '" + game.seats().get(1).token() + "'}");
      assertThat(socket.skipTo("snapshot").at("/game/rematchGameId").asText()).isEqualTo(secret);
    }
  }

  @Test
  void spectatorsCanFollowARatedRematchAndThatOfAGameWhoseLinkTheyHave() {
    SeatedGame rated = finished();
    SeatedGame table = table(2, "");
    table.act(0, "resign");

    UUID ratedRematch = rematch(rated, true, true).id();
    UUID privateRematch = rematch(table, false, false).id();

    rated.get().has("/rematchGameId", ratedRematch);
    table.get().has("/rematchGameId", privateRematch);
  }
}
