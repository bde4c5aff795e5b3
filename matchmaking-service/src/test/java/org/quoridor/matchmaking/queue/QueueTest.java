package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Metrics;
import io.quarkus.arc.Arc;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Event.RatingChanged;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.db.DedicatedConnection;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;
import org.quoridor.testing.User;

@QuarkusTest
class QueueTest extends QueueServiceTest {
  @Inject TicketLongPolls longPolls;

  private CompletableFuture<Answer> longPoll(User user, String ticket) {
    CompletableFuture<Answer> poll =
        CompletableFuture.supplyAsync(() -> user.http().get(ticket + "?waitSeconds=25"));
    eventually().until(() -> longPolls.held() == 1);
    return poll;
  }

  @Test
  void aLongPollEndsWhenTheGameExistsAndNotBefore() {
    User ada = otherServices.player();
    String ticket = ticket(ada);
    CompletableFuture<Answer> poll = longPoll(ada, ticket);
    clock.advance(Duration.ofSeconds(4));
    ticket(otherServices.player());
    GameProposed proposal = lastProposal();
    assertThat(proposal.rated()).isTrue();
    ada.http().get(ticket).has("/status", "searching").has("/gameId", "null");

    events.deliver(starts.of(proposal.gameId()));
    poll.join().has("/status", "matched").has("/gameId", proposal.gameId()).has("/waitedMs", 4000);
    ada.http().get("/queue/tickets").has("/items/0/gameId", proposal.gameId());
    Http.anonymous().get("/queue").has("/items/0/waiting", 0).has("/items/0/typicalWaitMs", 0);
  }

  @Test
  void twoTabsAndResentRequestsMakeOneTicketAndNoGame() {
    User ada = otherServices.player();
    List<Answer> answers = Race.of(6, tab -> join(ada));
    assertThat(answers)
        .extracting(Answer::status)
        .containsExactlyInAnyOrder(201, 200, 200, 200, 200, 200);
    assertThat(answers.stream().map(answer -> answer.text("/id")).distinct()).hasSize(1);
    assertThat(proposals()).isEmpty();
    ada.http()
        .post("/queue/tickets", "{'size': 7}")
        .isProblem(409, "already_queued")
        .has("/ticketId", answers.get(0).text("/id"));
  }

  @Test
  void aPlayerIsNeverQueuedForASecondGameWhileGameServiceSaysTheyPlay() {
    User ada = otherServices.player();
    ticket(ada);
    ticket(otherServices.player());
    GameProposed game = lastProposal();
    join(ada).is(200);
    events.deliver(starts.of(game.gameId()));

    otherServices.answer(QUEUE_GAME, "{\"0\": \"" + game.gameId() + "\"}");
    join(ada).isProblem(409, "already_playing").has("/gameId", game.gameId());
    otherServices.fail(QUEUE_GAME);
    join(ada).isProblem(503, "unavailable");
    otherServices.cutOff(QUEUE_GAME);
    join(ada).isProblem(503, "unavailable");
    otherServices.answer(QUEUE_GAME, "{}");
    join(ada).is(201);
  }

  @Test
  void aPathThatWasNeverRoutedIsCountedWithoutItsId() {
    Counter requests =
        Metrics.counter("unrouted", "uri", "/api/v1/queue/tickets/" + UUID.randomUUID());
    requests.increment();
    assertThat(
            Arc.container()
                .instance(MeterRegistry.class)
                .get()
                .counter("unrouted", "uri", "/api/v1/queue/tickets/{id}")
                .count())
        .isEqualTo(1);
  }

  @Test
  void aSuccessfulCancelIsNeverFollowedByAGame() {
    for (int round = 0; round < 15; round++) {
      emptyTheQueue();
      User ada = otherServices.player();
      User bob = otherServices.player();
      String ticket = ticket(ada);
      Answer cancel = Race.of(2, who -> who == 0 ? ada.http().delete(ticket) : join(bob)).get(0);
      assertThat(cancel.status()).isIn(204, 409);
      assertThat(proposals()).hasSize(cancel.status() == 204 ? 0 : 1);
    }
  }

  @Test
  void aTicketLivesForAMinuteAfterItsLastPollAndIsThenNeverPaired() {
    User ada = otherServices.player();
    String ticket = ticket(ada);
    CompletableFuture<Answer> poll = longPoll(ada, ticket);
    clock.advance(Duration.ofSeconds(25));
    poll.join().has("/status", "searching");
    clock.advance(Duration.ofSeconds(59));
    assertThat(otherServices.admin().http().get("/admin/queue/tickets").items("/username"))
        .contains(ada.name());

    clock.advance(Duration.ofSeconds(1));
    ticket(otherServices.player());
    assertThat(proposals()).isEmpty();
    ada.http().get(ticket).has("/status", "expired");
    join(ada).is(201);
  }

  @Test
  void aPollThatBeginsInATicketsLastSecondsKeepsItAlive() {
    User ada = otherServices.player();
    String ticket = ticket(ada);
    clock.advance(Duration.ofSeconds(55));
    CompletableFuture<Answer> poll = longPoll(ada, ticket);
    clock.advance(Duration.ofSeconds(25));
    poll.join().has("/status", "searching");
  }

  @Test
  void joiningReplacesATicketThatRanOutUnseenWhateverItsPool() {
    User ada = otherServices.player();
    String first = ticket(ada);
    clock.advance(Duration.ofSeconds(70));
    ada.http().post("/queue/tickets", "{'size': 7}").is(201);
    ada.http().get(first).has("/status", "expired").has("/waitedMs", 60_000);
  }

  @Test
  void aResentRequestChangesTheGap() {
    Http ada = otherServices.player().http();
    ada.post("/queue/tickets", "{'maxRatingGap': 50}").is(201).has("/maxRatingGap", 50);
    ada.post("/queue/tickets", "{'maxRatingGap': 90}").is(200).has("/maxRatingGap", 90);
    ada.post("/queue/tickets").is(200).has("/maxRatingGap", "null");
  }

  @Test
  void afterARefusalPlayersReturnWithTheirWaitUnlessTheyTriedToCancel() {
    List<User> users =
        List.of(otherServices.player(), otherServices.player(), otherServices.guest());
    List<String> tickets =
        users.stream()
            .map(
                user ->
                    "/queue/tickets/"
                        + user.http().post("/queue/tickets", "{'players': 3}").text("/id"))
            .toList();
    GameProposed proposal = lastProposal();
    users.get(1).http().delete(tickets.get(1)).isProblem(409, "already_matched");
    clock.advance(Duration.ofSeconds(11));
    events.deliver(new MatchRefused(proposal.gameId(), List.of(users.get(2).id())));

    users.get(0).http().get(tickets.get(0)).has("/status", "searching").has("/waitedMs", 11_000);
    users.get(1).http().get(tickets.get(1)).has("/status", "cancelled");
    users.get(2).http().get(tickets.get(2)).has("/status", "cancelled");
  }

  @Test
  void theNewestRatingDecidesAndTheGapWidensOnTheTick() {
    User ada = otherServices.player();
    events.deliver(
        new RatingChanged(ada.id(), 3400, 50, 2, null, RatingCategory.LIVE),
        new RatingChanged(ada.id(), 1500, 50, 1, null, RatingCategory.LIVE));
    User bob = otherServices.player();
    ticket(ada);
    ticket(bob);
    assertThat(proposals()).isEmpty();
    clock.advance(Duration.ofSeconds(27));
    events.deliver(new Event.PlayersPresent(List.of(ada.id(), bob.id()), clock.now()));
    assertThat(proposals()).hasSize(1);
  }

  @Test
  void poolsAreKeptApartAndOnlyOneIsRated() {
    User guest = otherServices.guest();
    guest
        .http()
        .post("/queue/tickets", "{'rated': true}")
        .isProblem(422, "not_ratable", "register");
    join(guest).is(201).has("/rated", false);
    Http ada = otherServices.player().http();
    ada.post("/queue/tickets", "{'mode': 'race', 'rated': true}").isProblem(422, "not_ratable");
    ada.post("/queue/tickets", "{'mode': 'chess'}")
        .isProblem(400, "bad_request", "classic, center");
    ada.post("/queue/tickets", "{'size': 7, 'players': 4}").isProblem(400, "unknown_setup");
    ada.post("/queue/tickets", "{'maxRatingGap': -1}")
        .isProblem(400, "bad_request", "maxRatingGap");
    ada.post("/queue/tickets").is(201).has("/rated", true);
    assertThat(proposals()).isEmpty();
  }

  @Test
  void aTicketIsOnlyItsOwners() {
    String ticket = ticket(otherServices.player());
    otherServices.player().http().get(ticket).isProblem(404, "not_found");
    otherServices.admin().http().delete(ticket).isProblem(404, "not_found");
    Http.anonymous().get(ticket).isProblem(401, "unauthenticated");
  }

  @Test
  void aBanCancelsTheTicketAndEndsItsPoll() {
    User cheat = otherServices.player();
    CompletableFuture<Answer> poll = longPoll(cheat, ticket(cheat));
    events.deliver(
        new PlayerChanged(cheat.withStatus(Player.Status.BANNED)),
        new PlayerChanged(cheat.player()));
    poll.join().has("/status", "cancelled");
    join(cheat).isProblem(403, "banned");
  }

  @Test
  void aPausedQueuePairsNobodyAndKeepsItsTickets() {
    Http admin = otherServices.admin().http();
    User ada = otherServices.player();
    events.deliver(new RatingChanged(ada.id(), 3400, 50, 1, null, RatingCategory.LIVE));
    User bob = otherServices.player();
    ticket(ada);
    ticket(bob);
    admin.post("/admin/queue/pause").is(200).has("/paused", true).has("/pools/0/waiting", 2);
    clock.advance(Duration.ofSeconds(30));
    events.deliver(new Event.PlayersPresent(List.of(ada.id(), bob.id()), clock.now()));
    join(otherServices.player()).isProblem(503, "queue_paused");
    assertThat(proposals()).isEmpty();
    assertThat(admin.get("/admin/queue/tickets").items("/username")).contains(ada.name());

    admin.post("/admin/queue/resume").is(200);
    assertThat(proposals()).hasSize(1);
    assertThat(admin.get("/admin/queue/audit").items("/action")).startsWith("resume", "pause");
  }

  @Test
  void aPoolThatAnotherReplicaIsPairingHoldsUpNoOther() {
    DedicatedConnection replica = new DedicatedConnection("select 1");
    String lock = PoolPairer.lockName(new Pool(SetupKey.STANDARD, false, ClockSpec.DEFAULT));
    replica.inTransaction(
        () -> {
          replica
              .statement(
                  "select pg_advisory_xact_lock(hashtextextended(current_schema() || :name, 0))")
              .bind("name", lock)
              .run();
          for (int pair = 0; pair < 2; pair++) {
            ticket(otherServices.player());
            otherServices.player().http().post("/queue/tickets", "{'size': 7}").is(201);
          }
          return assertThat(proposals()).extracting(game -> game.setup().size()).containsExactly(7);
        });
    assertThat(proposals()).extracting(game -> game.setup().size()).containsExactly(7, 9);
  }
}
