package org.quoridor.rating.notification;

import static org.quoridor.testing.Waiting.eventually;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.SetupKey;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.rating.notification.inbox.NotificationConfig;
import org.quoridor.testing.PushBrowser;
import org.quoridor.testing.Receiver;

/**
 * Two players, a receiver for every channel, and the steps that the tests of notifications share.
 */
abstract class NotificationFixture extends RatingServiceTest {
  static final Facts.Terms DAILY = new Facts.Terms(SetupKey.STANDARD, true, ClockSpec.daily(3));

  /** A delivery that is being sent is due after this, which no back-off in these tests equals. */
  private static final Duration LEASE = Duration.ofSeconds(20);

  @Inject NotificationConfig config;
  @Inject Receivers receivers;
  Receiver receiver;
  Member ada;
  Member omid;

  @Singleton
  static class Receivers {
    final Receiver receiver;

    Receivers(NotificationConfig config) {
      receiver = new Receiver(URI.create(config.pushOrigins().orElseThrow()).getPort());
    }

    @PreDestroy
    void stop() {
      receiver.stop();
    }
  }

  @BeforeEach
  void startAfresh() {
    events.deliver();
    sql.run(
        "delete from notifications; delete from subscriptions; delete from paused_receivers; delete"
            + " from channel_status; delete from notification_settings; delete from"
            + " telegram_group_posts");
    receiver = receivers.receiver;
    receiver.reset();
    ada = member();
    omid = member();
  }

  /** Omid has moved, and it is the player's turn. */
  Event.Happened turn(Member player, UUID game, int version) {
    Facts facts =
        Facts.game(null, game, List.of(omid.id()), DAILY)
            .onTurn(new Facts.Picture(9, List.of("e2", "e9"), List.of("c3h"), "e9", "e2"), null);
    return new Event.Happened(
        game,
        version,
        List.of(
            Happening.tell(
                HappeningType.YOUR_TURN,
                player.id(),
                clock.now().plus(Happening.LONGEST_LIFE),
                facts)));
  }

  /**
   * Tells the player of a turn in a new game, and lets the time pass in which a page could say that
   * it shows it.
   */
  UUID tell(Member player) {
    UUID game = UUID.randomUUID();
    events.deliver(turn(player, game, 1));
    clock.advance(Duration.ofSeconds(3));
    return game;
  }

  Event.Happened seek(Member seeker, boolean rated) {
    return new Event.Happened(
        UUID.randomUUID(),
        1,
        List.of(
            Happening.announce(
                HappeningType.SEEKER,
                clock.now().plusSeconds(600),
                Facts.offer(
                    null,
                    seeker.id(),
                    new Facts.Terms(SetupKey.STANDARD, rated, ClockSpec.DEFAULT)))));
  }

  static List<String> inbox(Member player, String field) {
    return player.http().get("/notifications").items(field).stream()
        .map(NotificationFixture::plain)
        .toList();
  }

  static String plain(String text) {
    return text.replaceAll("[\u2066-\u2069]", "");
  }

  /** Steps a channel's worker until all that was due has been tried, and its outcome stored. */
  void send(String channel) {
    eventually()
        .until(
            () -> {
              jobs.step(channel + "-deliveries");
              return !sql.exists(
                  "select from notification_deliveries where channel = ? and due_at = ?",
                  channel,
                  clock.now().plus(LEASE));
            });
  }

  long backlog(String channel) {
    return sql.number("select count(*) from notification_deliveries where channel = ?", channel);
  }

  PushBrowser subscribed(Member player) {
    PushBrowser browser = new PushBrowser(receiver);
    player.http().put("/notifications/push", browser.subscription()).is(204);
    return browser;
  }
}
