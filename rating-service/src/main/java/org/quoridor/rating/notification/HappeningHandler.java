package org.quoridor.rating.notification;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.notification.delivery.DeliveryQueue;
import org.quoridor.rating.notification.delivery.OperatorDelivery;
import org.quoridor.rating.notification.inbox.InboxMessage;
import org.quoridor.rating.notification.inbox.NotificationRepository;
import org.quoridor.rating.notification.inbox.NotificationSettingsRepository;
import org.quoridor.rating.notification.inbox.StoredNotification;
import org.quoridor.rating.notification.telegram.TelegramChannel;

/**
 * Stores what has happened in the players' inboxes, in place of the earlier news of its subject,
 * and queues its deliveries.
 */
@Singleton
class HappeningHandler {
  private final NotificationRepository notifications;
  private final NotificationSettingsRepository settings;
  private final DeliveryQueue deliveries;
  private final PreferenceRepository preferences;
  private final PlayerRepository players;
  private final Outbox outbox;
  private final ServerClock clock;

  HappeningHandler(
      NotificationRepository notifications,
      NotificationSettingsRepository settings,
      DeliveryQueue deliveries,
      PreferenceRepository preferences,
      PlayerRepository players,
      Outbox outbox,
      ServerClock clock) {
    this.notifications = notifications;
    this.settings = settings;
    this.deliveries = deliveries;
    this.preferences = preferences;
    this.players = players;
    this.outbox = outbox;
    this.clock = clock;
  }

  void on(@Observes EventBatch batch) {
    Map<UUID, Event.Happened> latest =
        batch.of(Event.Happened.class).stream()
            .collect(
                Collectors.toMap(
                    Event.Happened::subject,
                    event -> event,
                    BinaryOperator.maxBy(Comparator.comparingLong(Event.Happened::version)),
                    LinkedHashMap::new));
    Set<UUID> subjects = latest.isEmpty() ? Set.of() : notifications.advance(latest.values());
    if (subjects.isEmpty()) {
      return;
    }
    List<UUID> cleared =
        notifications.clear(
            subjects,
            latest.values().stream()
                .filter(
                    event ->
                        event.happenings().stream()
                            .anyMatch(it -> it.type() == HappeningType.TIME_LOW))
                .map(Event.Happened::subject)
                .toList());
    List<StoredNotification> stored =
        notifications.insert(
            latest.values().stream()
                .filter(event -> subjects.contains(event.subject()))
                .flatMap(this::notificationsOf)
                .toList());
    // Nobody knows whether a webhook reaches people, so it does not count as a call.
    List<UUID> postedInGroup =
        deliveries.add(stored).stream()
            .filter(it -> it.channel().equals(TelegramChannel.NAME))
            .map(OperatorDelivery::notificationId)
            .toList();
    stored.stream()
        .filter(
            it ->
                it.type() == HappeningType.SEEKER
                    && (it.playerId() != null || postedInGroup.contains(it.id())))
        .map(StoredNotification::subject)
        .distinct()
        .forEach(ticket -> outbox.publish(new Event.OthersCalled(ticket)));
    InboxMessage.send(
        Stream.concat(
                cleared.stream(), stored.stream().flatMap(it -> Stream.ofNullable(it.playerId())))
            .distinct()
            .toList(),
        outbox,
        clock.now());
  }

  void on(@Observes Event.HappeningWithdrawn event) {
    if (notifications.withdraw(event)) {
      InboxMessage.send(List.of(event.playerId()), outbox, clock.now());
    }
  }

  private Stream<StoredNotification> notificationsOf(Event.Happened event) {
    Instant now = clock.now();
    return event.happenings().stream()
        .filter(happening -> happening.expiresAt().isAfter(now))
        .map(happening -> happening.type() == HappeningType.SEEKER ? call(happening) : happening)
        .flatMap(
            happening ->
                Stream.concat(
                    happening.players().stream()
                        .map(
                            player ->
                                StoredNotification.of(player, event.subject(), happening, now)),
                    happening.announced()
                        ? Stream.of(StoredNotification.of(null, event.subject(), happening, now))
                        : Stream.empty()));
  }

  /**
   * Chooses who is told of a seeker. A guest, and a player who hides their presence, is not named.
   */
  private Happening call(Happening search) {
    Facts facts = search.facts();
    Preferences seeker = preferences.of(facts.named().get(0));
    boolean anonymous = seeker.hidePresence() || players.get(seeker.playerId()).guest();
    return new Happening(
        search.type(),
        settings.call(seeker, Objects.requireNonNull(facts.terms()).rated()),
        search.announced(),
        search.expiresAt(),
        anonymous ? facts.anonymous() : facts);
  }
}
