package org.quoridor.game.player;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.presence.Presence;
import org.quoridor.platform.presence.Visit;

/**
 * Subscribes streams to their players, and passes changes on to them. Methods that change a topic
 * are for the hub's thread.
 */
@Singleton
public class PlayerSubscriptions {
  private final Hub hub;
  private final PlayerTopicUpdater updater;
  private final PlayerMessages messages;
  private final Presence presence;
  private final ServerClock clock;

  PlayerSubscriptions(
      Hub hub,
      PlayerTopicUpdater updater,
      PlayerMessages messages,
      Presence presence,
      ServerClock clock) {
    this.hub = hub;
    this.updater = updater;
    this.messages = messages;
    this.presence = presence;
    this.clock = clock;
  }

  /**
   * Replays what is open, and sends each change from then on. It replaces a subscription to another
   * player.
   */
  public void subscribe(Subscriber subscriber, UUID player, PlayerSubscription subscription) {
    hub.topicsOf(subscriber, PlayerTopic.class)
        .forEach(topic -> hub.unsubscribe(subscriber, topic));
    hub.subscribe(
        subscriber,
        PlayerTopic.class,
        player,
        () -> new PlayerTopic(player, hub, messages, presence, clock.now()),
        subscription);
    updater.refresh(player);
  }

  public boolean isSubscribed(Subscriber subscriber, UUID player) {
    return hub.topic(PlayerTopic.class, player)
        .filter(topic -> topic.subscribers().containsKey(subscriber))
        .isPresent();
  }

  /** Whether any of the players has their stream open on this replica. */
  public boolean anyHere(List<UUID> players) {
    return players.stream().anyMatch(player -> hub.topic(PlayerTopic.class, player).isPresent());
  }

  public Optional<UUID> lastEndedGame(UUID player) {
    return hub.topic(PlayerTopic.class, player).map(topic -> topic.lastEnded);
  }

  public void advance(GameState game, boolean justRated) {
    updater.advance(game, justRated);
  }

  /**
   * Answers a command with a notice that matchmaking-service has stored. The player's other streams
   * here get it too.
   */
  public void answer(Subscriber subscriber, Event.PlayersNotified sent) {
    Notice notice = Notice.of(sent.players().get(0), sent, clock.now());
    hub.topic(PlayerTopic.class, notice.player())
        .ifPresent(topic -> topic.answer(subscriber, notice));
  }

  void on(@Observes Presence.Changed change) {
    Visit visit = change.visit();
    if (!visit.place().equals(Visit.OWN_STREAM)) {
      hub.publish(PlayerTopic.class, visit.player(), topic -> topic.presenceChanged(visit.place()));
    }
  }
}
