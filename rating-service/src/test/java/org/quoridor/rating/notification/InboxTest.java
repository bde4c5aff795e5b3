package org.quoridor.rating.notification;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.db.Retention;
import org.quoridor.rating.notification.inbox.Language;
import org.quoridor.rating.notification.inbox.Notification;
import org.quoridor.rating.notification.inbox.NotificationViews;
import org.quoridor.rating.notification.inbox.StoredNotification;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Receiver;

@QuarkusTest
class InboxTest extends NotificationFixture {
  @Inject Retention retention;

  @Inject NotificationViews views;

  private long inboxMessagesTo(Member player) {
    return events
        .sentTo("game", Event.PlayersNotified.class, sent -> sent.players().contains(player.id()))
        .size();
  }

  @Test
  void newerNewsOfASubjectReplacesTheOlderInAnyOrder() {
    UUID game = UUID.randomUUID();
    events.deliver(turn(ada, game, 2), turn(ada, game, 2), turn(omid, game, 1));
    ada.http()
        .get("/notifications")
        .has("/items/0/gameId", game)
        .has("/items/0/read", false)
        .has("/items/0/url", "/game/" + game)
        .has("/items/0/body", "Rated · 3 days a move");
    assertThat(inbox(ada, "/title")).containsExactly("Your move against " + omid.name());
    assertThat(inbox(omid, "/id")).isEmpty();

    events.deliver(new Event.Happened(game, 4, List.of()), turn(ada, game, 3));
    assertThat(inbox(ada, "/id")).isEmpty();
    assertThat(inboxMessagesTo(ada)).isEqualTo(2);
  }

  @Test
  void aPlayerReadsSomeOrAllOfTheirOwn() {
    tell(ada);
    UUID newest = tell(ada);
    Answer first = ada.http().get("/notifications?limit=1").has("/items/0/gameId", newest);
    assertThat(ada.http().get("/notifications?cursor=" + first.text("/next")).items("/gameId"))
        .hasSize(1)
        .doesNotContain(newest.toString());
    String ids = "{'ids': ['" + first.text("/items/0/id") + "', 'unknown']}";

    omid.http().post("/notifications/read", ids).is(204);
    ada.http().post("/notifications/read", "{'ids': []}").is(204);
    assertThat(inbox(ada, "/read")).containsExactly("false", "false");
    ada.http().post("/notifications/read", ids).is(204);
    assertThat(inbox(ada, "/read")).containsExactly("true", "false");
    ada.http().post("/notifications/read").is(204);
    assertThat(ada.http().get("/notifications?unread=true").items("/id")).isEmpty();
    assertThat(inboxMessagesTo(ada)).isEqualTo(4);
  }

  @Test
  void eachTypeCanBeSwitchedOffAndIsWordedInThePlayersLanguage() {
    ada.http().put("/auth/preferences", "{'language': ' ru-RU '}").has("/language", "ru");
    tell(ada);
    ada.http()
        .put("/auth/preferences", "{'notify': {'yourTurn': false}}")
        .has("/language", "ru")
        .has("/notify/yourTurn", false)
        .has("/notify/challenge", true)
        .has("/notify/seeker", false);
    tell(ada);

    assertThat(inbox(ada, "/body")).containsExactly("Рейтинговая · 3 дня на ход");
    ada.http().get("/notifications?language=fa").has("/items/0/body", "رسمی، ۳ روز برای هر حرکت");
    ada.http()
        .put("/auth/preferences", "{'language': 'de'}")
        .isProblem(400, "bad_request", "en, ru, fa");
    ada.http()
        .put("/auth/preferences", "{'notify': {'turn': true}}")
        .isProblem(400, "bad_request", "notify.turn", "yourTurn");
  }

  @Test
  void everyTextOfEveryLanguageTakesItsValues() {
    Facts.Tournament cup = new Facts.Tournament(UUID.randomUUID(), "Cup", 2);
    for (Language language : Language.values()) {
      for (HappeningType type : HappeningType.values()) {
        for (Facts.Variant variant : Facts.Variant.values()) {
          Facts facts =
              new Facts(
                  variant,
                  type == HappeningType.REFUND ? List.of() : List.of(omid.id()),
                  List.of(type == HappeningType.REFUND ? 1500 : 7, 1600),
                  clock.now().plusSeconds(600),
                  null,
                  null,
                  new Facts.Terms(new SetupKey("race", 9, 4), false, new ClockSpec(90, 2)),
                  null,
                  cup);
          Notification worded =
              views.of(
                  StoredNotification.of(
                      null, cup.id(), Happening.announce(type, clock.now(), facts), clock.now()),
                  language);
          assertThat(List.of(worded.title(), worded.body()))
              .allSatisfy(text -> assertThat(text).isNotBlank().doesNotContain("{", "}", "1,500"));
        }
      }
    }
  }

  @Test
  void anErasureLeavesNoNameAndOldItemsArePruned() {
    tell(ada);
    tell(omid);
    omid.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);
    assertThat(inbox(ada, "/title")).containsExactly("Your move against a former player");
    tell(omid);
    assertThat(sql.number("select count(*) from notifications")).isEqualTo(1);

    clock.advance(Duration.ofDays(31));
    retention.deleteExpired();
    assertThat(
            sql.number(
                "select (select count(*) from notifications) + (select count(*) from"
                    + " notification_subjects)"))
        .isZero();
  }

  @Test
  void aRefundIsToldAndItsUndoingReplacesIt() {
    Event.GameEnded game = win(ada, omid, 30);
    events.deliver(game, new Event.GameVoided(game.gameId(), 0));
    assertThat(inbox(omid, "/body")).containsExactly("Your rating went from 1338 to 1500.");

    events.deliver(new Event.GameRestored(game.gameId(), 1, null));
    assertThat(inbox(omid, "/title")).containsExactly("A game of yours counts again");
  }

  @Test
  void thoseWhoAskedHearOfASeekerOnceAnHourUnlessEitherBlocksTheOther() {
    List<Member> willing = List.of(ada, omid, member(), member());
    willing.forEach(
        player -> player.http().put("/auth/preferences", "{'notify': {'seeker': true}}").is(200));
    willing.get(2).http().put("/players/" + omid.name() + "/block", "").is(204);
    omid.http().put("/players/" + willing.get(3).name() + "/block", "").is(204);
    Event.Happened first = seek(omid, true);
    Event.Happened second = seek(omid, true);

    events.deliver(first, second);
    assertThat(
            sql.list("select player_id from notifications where player_id is not null", UUID.class))
        .containsExactly(ada.id());
    assertThat(inbox(ada, "/title")).containsExactly(omid.name() + " is looking for a game");
    assertThat(inbox(ada, "/url")).containsExactly("/seek/rated-classic-9-2-180-0");
    assertThat(
            events.sentTo(
                "matchmaking",
                Event.OthersCalled.class,
                called -> List.of(first.subject(), second.subject()).contains(called.ticketId())))
        .containsExactly(new Event.OthersCalled(first.subject()));

    omid.http().put("/auth/preferences", "{'hidePresence': true}").is(200);
    clock.advance(Duration.ofHours(1));
    events.deliver(seek(omid, true));
    assertThat(inbox(Member.of(login(ada.name(), PASSWORD)), "/title"))
        .containsExactly("Someone is looking for a game");
  }

  @Test
  void theWeeksWinsAreAnnouncedOnceOnMonday() {
    clock.advance(
        Duration.between(
            clock.now(),
            clock
                .now()
                .atZone(ZoneOffset.UTC)
                .plusWeeks(2)
                .with(DayOfWeek.SUNDAY)
                .withHour(12)
                .toInstant()));
    Event.GameEnded voided = win(omid, ada, 30);
    events.deliver(
        win(ada, omid, 30),
        win(ada, omid, 30),
        win(omid, ada, 30),
        voided,
        new Event.GameVoided(voided.gameId(), 0));
    clock.advance(Duration.ofDays(1));

    for (int replica = 0; replica < 2; replica++) {
      jobs.step("weekly-table");
      events.deliver();
    }
    send("webhook");
    assertThat(receiver.at("/webhook"))
        .map(Receiver.Request::json)
        .filteredOn(body -> body.get("type").asText().equals("announcement.weeklyTable"))
        .map(body -> plain(body.at("/data/notification/body").asText()))
        .containsExactly("1. " + ada.name() + ": 2\n2. " + omid.name() + ": 1");
  }

  @Test
  void aWarningThatIsSwitchedOffLeavesTheTurnInTheInbox() {
    ada.http().put("/auth/preferences", "{'notify': {'timeLow': false}}").is(200);
    UUID game = tell(ada);
    Happening turn = turn(ada, game, 2).happenings().get(0);
    events.deliver(
        new Event.Happened(
            game,
            2,
            List.of(
                Happening.tell(HappeningType.TIME_LOW, ada.id(), turn.expiresAt(), turn.facts()))));
    assertThat(inbox(ada, "/type")).containsExactly("yourTurn");

    events.deliver(new Event.Happened(game, 3, List.of()));
    assertThat(inbox(ada, "/type")).isEmpty();
  }

  @Test
  void aWithdrawalClearsOnlyWhatThatPlayerWasToldBeforeIt() {
    UUID subject = tell(ada);
    events.deliver(
        new Event.HappeningWithdrawn(subject, omid.id(), clock.now()),
        new Event.HappeningWithdrawn(subject, ada.id(), clock.now().minusSeconds(60)));
    assertThat(inbox(ada, "/type")).hasSize(1);

    events.deliver(new Event.HappeningWithdrawn(subject, ada.id(), clock.now()));
    assertThat(inbox(ada, "/type")).isEmpty();
  }
}
