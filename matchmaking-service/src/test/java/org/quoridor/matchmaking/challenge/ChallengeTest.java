package org.quoridor.matchmaking.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.contracts.SetupKey;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.PostgresTestResource;
import org.quoridor.testing.Race;
import org.quoridor.testing.User;

@QuarkusTest
@QuarkusTestResource(
    value = PostgresTestResource.class,
    initArgs = @ResourceArg(name = "service", value = "matchmaking"))
class ChallengeTest extends ChallengeFixture {
  private List<String> toldTo(User user) {
    return events
        .sentTo("game", Event.PlayersNotified.class, event -> event.players().contains(user.id()))
        .stream()
        .map(event -> Answer.parse(event.message()))
        .map(message -> message.get("type").asText() + " " + message.findValue("status").asText())
        .toList();
  }

  private void prefer(
      User user,
      Preferences.ChallengesFrom from,
      List<UUID> following,
      List<UUID> blocked,
      int version) {
    events.deliver(
        new Event.PreferencesChanged(
            new Preferences(user.id(), from, false, false, following, blocked, version)));
  }

  @Test
  void anAcceptedChallengeHasItsTermsAndWithdrawsBothPlayersOtherOffers() {
    String path =
        path(challenge(ada, omid, "'mode': 'race', 'size': 7, 'clock': '5+3', 'seat': 1,"));
    String other = path(omid.http().post("/challenges", "{}"));
    ada.http().post("/queue/tickets").is(201);
    assertThat(omid.http().get("/challenges").items("/from"))
        .containsExactly(omid.name(), ada.name());
    otherServices.player().http().get(path).isProblem(404, "not_found");
    Answer accepted = answered(() -> omid.http().post(path + "/accept"), starts::of);
    Event.GameProposed proposal = proposals().get(0);

    accepted.is(200).has("/status", "accepted").has("/gameId", proposal.gameId());
    omid.http().post(path + "/accept").is(200).has("/gameId", proposal.gameId());
    assertThat(proposal.players()).containsExactly(omid.player(), ada.player());
    assertThat(proposal.clock()).isEqualTo(new ClockSpec(300, 3));
    assertThat(proposal.setup()).isEqualTo(new SetupKey("race", 7, 2));
    omid.http().get(other).has("/status", "cancelled");
    ada.http().delete(path).isProblem(409, "wrong_state");
    assertThat(toldTo(ada))
        .containsExactly(
            "challenge open", "ticket searching", "challenge accepted", "ticket cancelled");
    otherServices.answer("/internal/v1/exclusive-games", "{\"0\": \"" + proposal.gameId() + "\"}");
    ada.http().post("/queue/tickets").isProblem(409, "already_playing");
  }

  @Test
  void twoWhoChallengeEachOtherAtOnceGetOneGame() {
    List<Answer> answers =
        answered(
            () ->
                Race.of(2, side -> side == 0 ? challenge(ada, omid, "") : challenge(omid, ada, "")),
            starts::of);

    assertThat(path(answers.get(0))).isEqualTo(path(answers.get(1)));
    ada.http().get(path(answers.get(0))).has("/status", "accepted");
  }

  @Test
  void twoWhoAcceptEachOthersDifferentChallengesGetOneGame() {
    List<String> paths =
        List.of(
            path(challenge(ada, omid, "'clock': null,")),
            path(challenge(omid, ada, "'clock': null, 'size': 7,")));
    List<Integer> statuses =
        answered(
            () ->
                Race.of(
                    2,
                    side ->
                        (side == 0 ? omid : ada).http().post(paths.get(side) + "/accept").status()),
            starts::of);

    assertThat(statuses).containsExactlyInAnyOrder(200, 409);
    assertThat(ada.http().get("/challenges").items("/id")).isEmpty();
  }

  @Test
  void ofManyWhoAcceptAnOpenChallengeOneGetsIt() {
    String path = path(ada.http().post("/challenges", "{}"));
    path(ada.http().post("/challenges", "{'listed': false}"));
    assertThat(Http.anonymous().get("/challenges/open").items("/fromRating"))
        .containsExactly("1500");
    ada.http().post(path + "/accept").isProblem(409, "wrong_state", "your own");

    assertThat(
            answered(
                () ->
                    Race.of(4, any -> otherServices.guest().http().post(path + "/accept").status()),
                starts::of))
        .containsExactlyInAnyOrder(200, 409, 409, 409);
    ada.http().get(path).has("/toGuest", true);
  }

  @Test
  void aRefusedGameLeavesTheChallengeOpenUnlessItsMakerIsBusy() {
    String path = path(challenge(ada, omid, ""));
    answered(
            () -> omid.http().post(path + "/accept"),
            game -> new Event.MatchRefused(game, List.of()))
        .isProblem(503, "unavailable");
    ada.http().get(path).has("/status", "open");
    answered(
            () -> omid.http().post(path + "/accept"),
            game -> new Event.MatchRefused(game, List.of(ada.id())))
        .isProblem(409, "wrong_state", "cancelled");
  }

  @Test
  void aChallengeIsRepeatedReplacedDeclinedCancelledOrExpires() {
    String first = path(challenge(ada, omid, ""));
    assertThat(path(challenge(ada, omid, ""))).isEqualTo(first);
    String second = path(challenge(ada, omid, "'rated': true,"));
    ada.http().get(first).has("/status", "cancelled");
    CompletableFuture<Answer> poll =
        CompletableFuture.supplyAsync(() -> ada.http().get(second + "?waitSeconds=30"));
    ada.http().post(second + "/decline").isProblem(403, "forbidden");
    omid.http()
        .post(second + "/decline", "{'reason': 'rude'}")
        .isProblem(400, "bad_request", "too_fast");
    omid.http().post(second + "/decline", "{'reason': 'later'}").is(200);
    poll.join().has("/status", "declined").has("/reason", "later");
    String third = path(challenge(ada, omid, ""));
    omid.http().delete(third).isProblem(403, "forbidden");
    ada.http().delete(third).is(204);
    ada.http().delete(third).is(204);
    String last = path(challenge(ada, omid, ""));
    clock.advance(Duration.ofMinutes(5));
    eventually().until(() -> toldTo(omid).contains("challenge expired"));
    omid.http().post(last + "/accept").isProblem(409, "wrong_state", "expired");
  }

  @Test
  void onlyClassicBetweenRegisteredPlayersIsRated() {
    for (String terms :
        List.of(
            "'mode': 'race',",
            "'size': 7, 'clock': {'daysPerMove': 3},",
            "'clock': null,",
            "'clock': {'initialSeconds': 59},",
            "'clock': '31+0',",
            "'seat': 0,")) {
      challenge(ada, omid, "'rated': true," + terms).isProblem(422, "not_ratable");
    }
    User guest = known(otherServices.guest());
    challenge(ada, guest, "'rated': true,").isProblem(422, "not_ratable", "Guests");
    guest
        .http()
        .post(path(ada.http().post("/challenges", "{'rated': true}")) + "/accept")
        .isProblem(422, "not_ratable");
    otherServices.answer(ELIGIBILITY, "{\"mayPlayRated\": false}");
    challenge(ada, omid, "'rated': true,").isProblem(422, "not_ratable", "10 rated games");
    challenge(ada, ada, "").isProblem(400, "bad_request", "yourself");
    challenge(ada, otherServices.player(), "").isProblem(404, "not_found");
    challenge(ada, omid, "'clock': 'soon',").isProblem(400, "bad_request", "clock");
  }

  @Test
  void aPlayerChoosesWhoMayChallengeThem() {
    String early = path(challenge(ada, omid, ""));
    prefer(omid, Preferences.ChallengesFrom.NOBODY, List.of(ada.id()), List.of(), 1);
    challenge(ada, omid, "").isProblem(403, "challenge_refused");
    ada.http().get(early).has("/status", "declined");
    prefer(omid, Preferences.ChallengesFrom.FOLLOWING, List.of(ada.id()), List.of(), 2);
    challenge(ada, omid, "").is(201);
    challenge(otherServices.player(), omid, "").isProblem(403, "challenge_refused");
    prefer(omid, Preferences.ChallengesFrom.EVERYONE, List.of(), List.of(ada.id()), 3);
    assertThat(challenge(ada, omid, "").isProblem(403, "challenge_refused").json().has("rule"))
        .isFalse();
    challenge(omid, ada, "").isProblem(403, "challenge_refused").has("/rule", "own_block");
    ada.http()
        .post(path(omid.http().post("/challenges", "{}")) + "/accept")
        .isProblem(403, "challenge_refused");
    assertThat(ada.http().get("/challenges/open").items("/id")).isEmpty();
  }

  @Test
  void aBanEndsChallengesAndAPlayerHasAtMostTen() {
    for (int minutes = 1; minutes < ChallengeService.MAX_OPEN; minutes++) {
      ada.http().post("/challenges", "{'clock': '" + minutes + "+1'}").is(201);
    }
    String path = path(challenge(ada, omid, ""));
    ada.http().post("/challenges", "{}").isProblem(429, "too_many_challenges");
    events.deliver(new Event.PlayerChanged(ada.withStatus(Player.Status.ERASED)));

    omid.http().get(path).has("/status", "cancelled").has("/from", Player.ERASED_NAME);
    assertThat(omid.http().get("/challenges/open").items("/id")).isEmpty();
  }

  @Test
  void theLobbyDropsAChallengerWhoseStreamClosedButNeverOneWhoUsesRest() {
    String path = path(ada.http().post("/challenges", "{}"));
    path(omid.http().post("/challenges", "{}"));
    events.deliver(new Event.PlayersPresent(List.of(ada.id()), clock.now()));
    ada.http().get(path).has("/fromId", ada.id());
    clock.advance(Duration.ofSeconds(16));

    assertThat(Http.anonymous().get("/challenges/open").items("/from"))
        .containsExactly(omid.name());
  }

  @Test
  void aBotStaysOutOfTheQueueOfPeoplesOpenChallengesAndOfTheirRatedGames() {
    User bot = known(otherServices.bot());
    bot.http()
        .post("/queue/tickets", "{'rated': false}")
        .isProblem(403, "forbidden", "bot account");
    challenge(ada, bot, "'rated': true,").isProblem(422, "not_ratable", "bot");
    challenge(bot, ada, "'rated': true,").isProblem(422, "not_ratable", "bot");
    challenge(ada, bot, "").is(201).has("/toBot", true).has("/fromBot", false);
    challenge(bot, known(otherServices.bot()), "'rated': true,").is(201).has("/fromBot", true);

    bot.http()
        .post(path(omid.http().post("/challenges", "{}")) + "/accept")
        .isProblem(403, "challenge_refused");
    ada.http()
        .post(path(bot.http().post("/challenges", "{'rated': true}")) + "/accept")
        .isProblem(422, "not_ratable");
    assertThat(ada.http().get("/challenges/open").items("/from")).containsExactly(omid.name());
    assertThat(ada.http().get("/challenges/open?pool=bots").items("/from"))
        .containsExactly(bot.name());
  }

  @Test
  void aListedChallengeShowsItsUnratedGameOnlyToItsPlayers() {
    String unrated = path(ada.http().post("/challenges", "{'clock': null}"));
    String game = answered(() -> omid.http().post(unrated + "/accept"), starts::of).text("/gameId");
    String rated = path(ada.http().post("/challenges", "{'rated': true}"));
    String publicGame =
        answered(() -> omid.http().post(rated + "/accept"), starts::of).text("/gameId");

    List.of(ada, omid)
        .forEach(player -> player.http().get(unrated).has("/gameId", game).has("/to", omid.name()));
    for (Http stranger : List.of(Http.anonymous(), otherServices.player().http())) {
      stranger.get(unrated).has("/status", "accepted").has("/gameId", "null").has("/to", "null");
      stranger.get(rated).has("/gameId", publicGame);
    }
  }

  @Test
  void aLogoutWithdrawsTheChallengeAndTheTicketThatCameBeforeIt() {
    otherServices.answer(ELIGIBILITY, "{\"mayPlayRated\": true}");
    String challenge = path(challenge(ada, omid, ""));
    String ticket = "/queue/tickets/" + ada.http().post("/queue/tickets").is(201).text("/id");

    events.deliver(new Event.PlayerLoggedOut(ada.id(), clock.now().minusSeconds(1)));
    omid.http().get(challenge).has("/status", "open");
    events.deliver(new Event.PlayerLoggedOut(ada.id(), clock.now()));

    omid.http().get(challenge).has("/status", "cancelled");
    ada.http().get(ticket).has("/status", "cancelled");
  }

  @Test
  void botsAreRatedOnlyInLive() {
    User bot = known(otherServices.bot());
    challenge(ada, omid, "'rated': true, 'size': 7,").is(201);
    challenge(bot, known(otherServices.bot()), "'rated': true, 'size': 7,")
        .isProblem(422, "not_ratable", "Bot accounts");
  }
}
