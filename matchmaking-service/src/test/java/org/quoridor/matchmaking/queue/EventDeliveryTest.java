package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.RatingChanged;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.Source;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Inbox;
import org.quoridor.platform.events.Outbox;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

/** The delivery that every service gets from common, tried on this one. */
@QuarkusTest
class EventDeliveryTest extends QueueServiceTest {
  @Inject Outbox outbox;
  @Inject Inbox inbox;
  @Inject Transactions transactions;

  @Inject FailingHandler failingHandler;

  /** Throws the given failures, one for each try of an event. */
  @Singleton
  static class FailingHandler {
    final Queue<RuntimeException> failures = new ConcurrentLinkedQueue<>();

    void on(@Observes EventBatch batch) {
      RuntimeException failure = failures.poll();
      if (failure != null) {
        throw failure;
      }
    }
  }

  private UUID publish(double rating) {
    UUID player = UUID.randomUUID();
    transactions.run(
        () -> outbox.publish(new RatingChanged(player, rating, 50, 1, null, RatingCategory.LIVE)));
    return player;
  }

  private boolean handled(UUID player) {
    return sql.exists("select from known_ratings where player_id = ?", player);
  }

  /** Makes the handler of a rating of 13 fail with the SQL state, and counts its tries. */
  private void breakHandler(String state) {
    sql.run(
        """
        create sequence tries;
        create function fault() returns trigger language plpgsql as
          $$ begin perform nextval('tries'); raise 'unlucky' using errcode = '%s'; end $$;
        create trigger fault after insert on known_ratings for each row when (new.rating = 13)
          execute function fault()
        """
            .formatted(state));
  }

  @AfterEach
  void mendHandler() {
    failingHandler.failures.clear();
    sql.run("drop function if exists fault cascade; drop sequence if exists tries");
  }

  @Test
  void anEventOfATransactionThatFailsIsNeverSent() {
    UUID player = UUID.randomUUID();
    assertThatThrownBy(
            () ->
                transactions.run(
                    () -> {
                      outbox.publish(
                          new RatingChanged(player, 1500, 50, 1, null, RatingCategory.LIVE));
                      throw new IllegalStateException("undone");
                    }))
        .hasMessage("undone");
    UUID later = publish(1500);
    jobs.stepUntil("events", () -> handled(later));
    assertThat(handled(player)).isFalse();
  }

  @Test
  void aFailingEventBlocksNoOtherIsParkedAndCanBeReplayed() {
    breakHandler("P0001");
    UUID unlucky = publish(13);
    UUID next = publish(1500);
    jobs.stepUntil("events", () -> handled(next));
    jobs.stepUntil(
        "events",
        () -> {
          clock.advance(Duration.ofMinutes(2));
          return inbox.backlog().parked() == 1;
        });
    assertThat(handled(unlucky)).isFalse();

    Http admin = otherServices.admin().http();
    String id =
        admin.get("/admin/queue/events/parked").has("/items/0/attempts", 8).text("/items/0/id");
    mendHandler();
    admin.post("/admin/queue/events/" + id + "/replay").is(204);
    jobs.stepUntil("events", () -> handled(unlucky));
    admin.post("/admin/queue/events/" + id + "/replay").isProblem(404, "not_found");
  }

  @Test
  void aFailingEventCostsThoseHandledWithItNothing() {
    breakHandler("P0001");
    List<UUID> players =
        transactions.call(() -> List.of(publish(1500), publish(13), publish(1500)));
    assertThat(
            sql.number("select count(*) from events.deliveries where subscriber = 'matchmaking'"))
        .as("they share a row")
        .isEqualTo(1);

    jobs.stepUntil("events", () -> handled(players.get(0)) && handled(players.get(2)));

    jobs.stepUntil("events", () -> sql.exists("select from events.deliveries where attempts > 0"));
    assertThat(
            sql.list(
                "select attempts from events.deliveries where subscriber = 'matchmaking'",
                Integer.class))
        .containsExactly(1);
  }

  @Test
  void anOutageCostsNoAttempt() {
    breakHandler("53300");
    UUID unlucky = publish(13);
    jobs.stepUntil("events", () -> sql.number("select last_value from tries") > 2);
    assertThat(sql.number("select max(attempts) from events.deliveries")).isZero();
    mendHandler();
    jobs.stepUntil("events", () -> handled(unlucky));
  }

  /** The clock stands still, so an event that was charged an attempt would never be retried. */
  @Test
  void aHandlerThatKnowsOfAnOutageCostsNoAttempt() {
    Stream.generate(ApiException::databaseUnavailable)
        .limit(3)
        .forEach(failingHandler.failures::add);
    UUID player = publish(1500);

    jobs.stepUntil("events", () -> handled(player));
    assertThat(failingHandler.failures).isEmpty();
  }

  @Test
  void anOutageThatShowsAsAnyOtherFailureCostsNoAttempt() {
    failingHandler.failures.add(new IllegalStateException("The result set is closed"));
    UUID player = publish(1500);

    jobs.stepUntil("events", () -> handled(player));
    assertThat(failingHandler.failures).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"immediate", "deferred"})
  void aConnectionLostInAStatementOrInTheCommitCostsNoAttempt(String when) {
    sql.run(
        """
        create sequence tries;
        create function fault() returns trigger language plpgsql as $$ begin
          if nextval('tries') <= 3 then perform pg_terminate_backend(pg_backend_pid()); end if;
          return null;
        end $$;
        create constraint trigger fault after insert on known_ratings deferrable initially %s
          for each row execute function fault()
        """
            .formatted(when));
    UUID player = publish(1500);

    jobs.stepUntil("events", () -> handled(player));
    assertThat(sql.number("select last_value from tries")).isEqualTo(4);
  }

  @Test
  void anEventThatAlwaysTimesOutBlocksNoOtherAndCostsNoAttempt() {
    breakHandler(DatabaseErrors.STATEMENT_TIMEOUT);
    UUID slow = publish(13);
    UUID next = publish(1500);

    jobs.stepUntil("events", () -> handled(next));
    assertThat(sql.number("select max(attempts) from events.deliveries")).isZero();
    mendHandler();
    clock.advance(Duration.ofSeconds(10));
    jobs.stepUntil("events", () -> handled(slow));
  }

  @Test
  void bulkEventsWaitForAllOthers() {
    sql.run(
        "create table handled (number bigserial, rating float8); create function fault() returns"
            + " trigger language plpgsql as $$ begin insert into handled (rating) values"
            + " (new.rating); return null; end $$; create trigger fault after insert on"
            + " known_ratings for each row execute function fault()");
    transactions.run(
        () -> {
          outbox.publishBulk(
              Stream.generate(
                      () ->
                          new RatingChanged(
                              UUID.randomUUID(), 1000, 50, 1, null, RatingCategory.LIVE))
                  .limit(500)
                  .toList());
          publish(2000);
        });
    jobs.stepUntil("events", () -> inbox.backlog().pending() == 0);

    assertThat(sql.number("select count(*) from handled")).isEqualTo(501);
    assertThat(sql.number("select number from handled where rating = 2000"))
        .as("in the first batch")
        .isLessThanOrEqualTo(200);
  }

  @Test
  void anAbandonedGuestIsForgotten() {
    User guest = otherServices.guest();
    events.deliver(
        new Event.PlayerChanged(guest.player()),
        new Event.GameStarted(
            UUID.randomUUID(),
            Source.CHALLENGE,
            Pace.LIVE,
            List.of(guest.id()),
            true,
            clock.now()));
    assertThat(sql.exists("select from opponents where player_id = ?", guest.id())).isTrue();

    events.deliver(new Event.GuestAbandoned(guest.id()));

    assertThat(sql.exists("select from known_players where id = ?", guest.id())).isFalse();
    assertThat(sql.exists("select from opponents where player_id = ?", guest.id())).isFalse();
  }

  @Test
  void aStartOfATableThatAnEarlierReleaseStoredIsStillHandled() {
    User player = otherServices.player();
    String ticket = ticket(player);
    sql.run(
        "insert into events.deliveries (subscriber, type, version, payload, created_at) values"
            + " ('matchmaking', 'TimedGameStarted', 1, ?, now())",
        "{\"gameId\": \"%s\", \"players\": [\"%s\"], \"exclusive\": false, \"startedAt\": \"%s\"}"
            .formatted(UUID.randomUUID(), player.id(), clock.now()));

    events.deliver();

    player.http().get(ticket).has("/status", "cancelled");
  }
}
