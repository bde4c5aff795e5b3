package org.quoridor.game.live;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BiConsumer;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.presence.Presence;

/**
 * Subscribes streams to games, and passes changes on to them. Methods that change a topic are for
 * the hub's thread.
 */
@Singleton
public class GameSubscriptions {
  private final Hub hub;
  private final GameRepository games;
  private final GameViews views;
  private final GameMessages messages;
  private final Presence presence;
  private final GamePresence players;
  private final ScheduledExecutorService workers;
  private final jakarta.enterprise.event.Event<TopicOpened> observers;

  GameSubscriptions(
      Hub hub,
      GameRepository games,
      GameViews views,
      GameMessages messages,
      Presence presence,
      GamePresence players,
      ScheduledExecutorService workers,
      jakarta.enterprise.event.Event<TopicOpened> observers) {
    this.hub = hub;
    this.games = games;
    this.views = views;
    this.messages = messages;
    this.presence = presence;
    this.players = players;
    this.workers = workers;
    this.observers = observers;
  }

  /**
   * A game has its first subscriber here. Other replicas' changes since it was loaded have been
   * ignored.
   */
  public record TopicOpened(UUID game) {}

  /** Gets a game ready to be subscribed to, on a worker thread unless all of it is cached. */
  public CompletableFuture<GameState> load(UUID id) {
    return games
        .cachedIfCurrent(id)
        .filter(views::playersCached)
        .map(CompletableFuture::completedFuture)
        .orElseGet(
            () ->
                CompletableFuture.supplyAsync(
                    () -> {
                      GameState game = games.load(id);
                      views.preloadPlayers(List.of(game));
                      return game;
                    },
                    workers));
  }

  /**
   * Sends a snapshot, and each change from then on. It replaces an earlier subscription to the
   * game.
   */
  public void subscribe(Subscriber subscriber, GameState loaded, GameSubscription subscription) {
    UUID id = loaded.id();
    boolean first = versionOf(id).isEmpty();
    advance(loaded);
    GameState latest =
        games.cached(id).filter(game -> game.version() > loaded.version()).orElse(loaded);
    hub.subscribe(
        subscriber,
        GameTopic.class,
        id,
        () -> new GameTopic(latest, hub, messages, presence, players),
        subscription);
    // A move that was committed just now had no topic to go to, but is cached.
    games.cached(id).ifPresent(this::advance);
    if (first) {
      observers.fire(new TopicOpened(id));
    }
  }

  public void unsubscribe(Subscriber subscriber, UUID game) {
    of(subscriber, game).ifPresent(subscription -> subscription.declined = true);
    hub.topic(GameTopic.class, game).ifPresent(topic -> hub.unsubscribe(subscriber, topic));
  }

  /** Ends the subscriptions that the server made for the subscriber's earlier player. */
  public void unsubscribeAutomatic(Subscriber subscriber) {
    forEach(
        subscriber,
        (topic, subscription) -> {
          if (subscription.endsWithTheGame) {
            hub.unsubscribe(subscriber, topic);
          }
        });
  }

  /** Counts the subscriber as its new token's player, and sends the answer to {@code auth}. */
  public void authenticated(Subscriber subscriber, StreamMessage answer) {
    forEach(
        subscriber,
        (topic, subscription) -> {
          topic.count(subscriber, subscription);
          topic.presenceChanged();
        });
    subscriber.send(answer);
    forEach(subscriber, (topic, subscription) -> topic.revealRematch(subscriber, subscription));
  }

  private void forEach(Subscriber subscriber, BiConsumer<GameTopic, GameSubscription> action) {
    hub.topicsOf(subscriber, GameTopic.class)
        .forEach(
            topic ->
                action.accept(topic, Objects.requireNonNull(topic.subscribers().get(subscriber))));
  }

  public Optional<GameSubscription> of(Subscriber subscriber, UUID game) {
    return hub.topic(GameTopic.class, game).map(topic -> topic.subscribers().get(subscriber));
  }

  public void advance(GameState game) {
    hub.topic(GameTopic.class, game.id()).ifPresent(topic -> topic.advance(game));
  }

  /** The version that the game's subscribers were last sent; empty if it has none here. */
  public Optional<Integer> versionOf(UUID game) {
    return hub.topic(GameTopic.class, game).map(topic -> topic.game().version());
  }

  public List<UUID> watchedGames() {
    return hub.topics(GameTopic.class).map(GameTopic::id).toList();
  }

  void on(@Observes Presence.Changed change) {
    hub.publish(GameTopic.class, change.visit().place(), GameTopic::presenceChanged);
  }

  void on(@Observes PlayerRepository.CachedNameChanged change) {
    hub.topics(GameTopic.class)
        .filter(topic -> topic.isParticipant(change.player()))
        .forEach(topic -> hub.publish(GameTopic.class, topic.id(), GameTopic::resendSnapshot));
  }
}
