package org.quoridor.game.live;

import io.vertx.core.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.hub.Topic;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.presence.Presence;
import org.quoridor.platform.presence.Visit;

/**
 * A game's subscribers, and the state that they were last sent. Given a newer state it sends the
 * difference, so late, duplicate or missed states are harmless.
 */
final class GameTopic extends Topic<GameSubscription> {
  private final GameMessages messages;
  private final Presence presence;
  private final GamePresence players;
  private volatile GameState game;
  private PresenceSnapshot told;

  private record SeatPresence(boolean connected, Optional<PlayTime> claimableAt) {}

  GameTopic(
      GameState game, Hub hub, GameMessages messages, Presence presence, GamePresence players) {
    super(game.id(), hub);
    this.game = game;
    this.messages = messages;
    this.presence = presence;
    this.players = players;
    told = players.of(game);
  }

  GameState game() {
    return game;
  }

  @Override
  protected boolean isParticipant(UUID player) {
    return game.players().contains(player);
  }

  @Override
  protected Optional<Instant> endedAt() {
    return Optional.ofNullable(game.postGame().endedAt());
  }

  @Override
  protected void onSubscribe(Subscriber subscriber, GameSubscription subscription) {
    count(subscriber, subscription);
    update(game, players.of(game), subscriber);
    subscriber.send(messages.snapshot(game, viewer(subscriber, subscription), told));
    if (game.play().over()) {
      subscriber.send(messages.end(game, viewer(subscriber, subscription), told));
      endSubscriptions();
    }
  }

  @Override
  protected void onUnsubscribe(GameSubscription subscription) {
    leave(subscription.visit, subscription.unused && subscription.declined);
  }

  /**
   * Counts the subscriber as its token's player. A spectator counts only at a table where they may
   * yet sit down.
   */
  void count(Subscriber subscriber, GameSubscription subscription) {
    Visit before = subscription.visit;
    subscription.visit =
        subscriber
            .player()
            .filter(player -> game.play().status() == Status.WAITING || isParticipant(player))
            .map(player -> new Visit(id(), player))
            .orElse(null);
    if (subscription.visit != null) {
      presence.connect(subscription.visit);
    }
    leave(before, false);
  }

  private void leave(@Nullable Visit visit, boolean inPassing) {
    if (visit != null) {
      presence.disconnect(
          visit,
          game.play().over()
              ? Presence.Departure.FOR_GOOD
              : inPassing ? Presence.Departure.IN_PASSING : Presence.Departure.ORDINARY);
    }
  }

  /** For a socket that has just authenticated, whose first snapshot was a spectator's. */
  void revealRematch(Subscriber subscriber, GameSubscription subscription) {
    if (game.hasSecretRematch() && subscriber.player().filter(this::isParticipant).isPresent()) {
      subscriber.send(messages.snapshot(game, viewer(subscriber, subscription), told));
    }
  }

  void advance(GameState next) {
    if (next.version() <= game.version()) {
      return;
    }
    boolean onlyMoves = next.onlyMovesSince(game);
    PresenceSnapshot present = onlyMoves ? told : players.of(next);
    // Encoding fails if a name cannot be loaded, so all messages are encoded before any is sent.
    List<Runnable> sends = new ArrayList<>(2);
    if (onlyMoves) {
      for (int ply = game.ply() + 1; ply <= next.ply(); ply++) {
        int number = ply;
        sends.add(
            encode(
                (subscriber, subscription) -> subscription.wantsLegalMoves,
                legal -> Json.encode(messages.move(next, number, legal))));
      }
    } else {
      sends.add(encodeByViewer(next, viewer -> messages.snapshot(next, viewer, present)));
    }
    boolean ends = next.play().over() && !game.play().over();
    if (ends) {
      sends.add(encodeByViewer(next, viewer -> messages.end(next, viewer, present)));
    }
    sends.forEach(Runnable::run);
    update(next, present, null);
    if (ends) {
      endSubscriptions();
    }
  }

  void resendSnapshot() {
    encodeByViewer(game, viewer -> messages.snapshot(game, viewer, told)).run();
  }

  private void endSubscriptions() {
    subscribers()
        .forEach(
            (subscriber, subscription) -> {
              if (subscription.endsWithTheGame) {
                unsubscribe(subscriber);
              }
            });
  }

  /** Says that clocks have stopped or started, unless the game is over. */
  void announcePause(boolean paused) {
    if (!game.play().over()) {
      broadcast(messages.pause(game, paused));
    }
  }

  void presenceChanged() {
    update(game, players.of(game), null);
  }

  /**
   * Tells of each seat whose presence differs, except to a newcomer, whose snapshot will show it.
   */
  private void update(
      GameState nextGame, PresenceSnapshot nextPresence, @Nullable Subscriber newcomer) {
    for (int seat = 0; seat < game.seats().size(); seat++) {
      SeatPresence now = ofSeat(nextGame, nextPresence, seat);
      if (!now.equals(ofSeat(game, told, seat))) {
        StreamMessage message =
            messages.presence(nextGame, seat, now.connected(), now.claimableAt());
        encode(
                (subscriber, subscription) -> subscriber.equals(newcomer) ? null : message,
                Json::encode)
            .run();
      }
    }
    game = nextGame;
    told = nextPresence;
  }

  private static SeatPresence ofSeat(GameState game, PresenceSnapshot presence, int seat) {
    return new SeatPresence(presence.connected(game, seat), presence.claimableAt(game, seat));
  }

  private Runnable encodeByViewer(GameState next, Function<Viewer, StreamMessage> message) {
    return encode(
        (subscriber, subscription) -> viewer(subscriber, subscription).as(next),
        viewer -> Json.encode(message.apply(viewer)));
  }

  private static Viewer viewer(Subscriber subscriber, GameSubscription subscription) {
    return new Viewer(subscriber.player().orElse(null), subscription.baseUrl);
  }
}
