package org.quoridor.game.live;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.hub.Topic;
import org.quoridor.game.view.Viewer;

/**
 * A game's subscribers, and the state that they were last sent. Given a newer state it sends the
 * difference, so late, duplicate or missed states are harmless.
 */
final class GameTopic extends Topic<GameSubscription> {
  static final String PREFIX = "game:";

  private final GameMessages messages;
  private volatile GameState game;
  private PresenceSnapshot presence;

  private record SeatPresence(boolean connected, Optional<PlayTime> claimableAt) {}

  GameTopic(GameState game, PresenceSnapshot presence, GameMessages messages) {
    super(PREFIX + game.id());
    this.game = game;
    this.presence = presence;
    this.messages = messages;
  }

  GameState game() {
    return game;
  }

  @Override
  protected Collection<UUID> participants() {
    return game.players();
  }

  @Override
  protected Optional<Instant> endedAt() {
    return Optional.ofNullable(game.postGame().endedAt());
  }

  @Override
  protected void sendInitialState(Subscriber<GameSubscription> subscriber) {
    subscriber.send(messages.fullState("snapshot", game, viewer(subscriber), presence));
    if (game.play().over()) {
      subscriber.send(messages.fullState("end", game, viewer(subscriber), presence));
    }
  }

  /** For a socket that has just authenticated, whose first snapshot was a spectator's. */
  void revealRematch(Subscriber<GameSubscription> subscriber) {
    if (game.hasSecretRematch()
        && subscriber.player().filter(game.players()::contains).isPresent()) {
      subscriber.send(messages.fullState("snapshot", game, viewer(subscriber), presence));
    }
  }

  void advance(GameState next) {
    if (next.version() <= game.version()) {
      return;
    }
    // Encoding fails if a name cannot be loaded, so all messages are encoded before any is sent.
    List<Runnable> sends = new ArrayList<>();
    if (next.onlyMovesSince(game)) {
      for (int ply = game.ply() + 1; ply <= next.ply(); ply++) {
        int number = ply;
        sends.add(
            encode(
                it -> it.state().wantsLegalMoves(), legal -> messages.move(next, number, legal)));
      }
    } else {
      sends.add(encodeFullState("snapshot", next));
    }
    if (next.play().over() && !game.play().over()) {
      sends.add(encodeFullState("end", next));
    }
    sends.forEach(Runnable::run);
    update(next, presence);
  }

  /** Says that clocks have stopped or started, unless the game is over. */
  void announcePause(boolean paused) {
    if (!game.play().over()) {
      broadcast(messages.pause(game, paused));
    }
  }

  void setPresence(PresenceSnapshot next) {
    update(game, next);
  }

  private void update(GameState nextGame, PresenceSnapshot nextPresence) {
    for (int seat = 0; seat < game.seats().size(); seat++) {
      SeatPresence now = ofSeat(nextGame, nextPresence, seat);
      if (!now.equals(ofSeat(game, presence, seat))) {
        broadcast(messages.presence(seat, now.connected(), now.claimableAt()));
      }
    }
    game = nextGame;
    presence = nextPresence;
  }

  private static SeatPresence ofSeat(GameState game, PresenceSnapshot presence, int seat) {
    return new SeatPresence(presence.connected(game, seat), presence.claimableAt(game, seat));
  }

  private Runnable encodeFullState(String type, GameState next) {
    return encode(
        it -> viewer(it).as(next), viewer -> messages.fullState(type, next, viewer, presence));
  }

  private static Viewer viewer(Subscriber<GameSubscription> subscriber) {
    return new Viewer(subscriber.player().orElse(null), subscriber.state().baseUrl());
  }
}
