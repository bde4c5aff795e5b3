package org.quoridor.game.live;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.view.GameViews;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.StreamMessage;

/** Builds the messages of a game's stream. */
@Singleton
class GameMessages {

  private final GameViews views;
  private final PlayClock clock;

  GameMessages(GameViews views, PlayClock clock) {
    this.clock = clock;
    this.views = views;
  }

  StreamMessage snapshot(GameState game, Viewer viewer, PresenceSnapshot presence) {
    return new GameMessage.SnapshotMessage(
        game.id().toString(), views.game(game, viewer, presence));
  }

  StreamMessage end(GameState game, Viewer viewer, PresenceSnapshot presence) {
    return new GameMessage.EndMessage(game.id().toString(), views.game(game, viewer, presence));
  }

  /** The {@code move} message for a ply, counted from 1, with the state just after that ply. */
  StreamMessage move(GameState game, int ply, boolean withLegalMoves) {
    Game play = game.play();
    Ply played = play.plies().get(ply - 1);
    boolean latest = ply == game.ply();
    return new GameMessage.MoveMessage(
        game.id().toString(),
        game.version() - (game.ply() - ply),
        ply,
        played.seat(),
        played.move().toString(),
        turnAfter(play, ply),
        clocksAfter(play, ply),
        latest ? views.firstMoveInMs(play) : null,
        withLegalMoves ? legalMovesAfter(play, ply) : null);
  }

  private static List<String> legalMovesAfter(Game play, int ply) {
    if (ply < play.plies().size()) {
      return GameViews.notation(play.positionAfter(ply).legalMoves());
    }
    return play.over() ? List.of() : GameViews.notation(play.position().legalMoves());
  }

  private static @Nullable Integer turnAfter(Game play, int ply) {
    if (ply < play.plies().size()) {
      return play.plies().get(ply).seat();
    }
    return play.over() ? null : Integer.valueOf(play.position().turn());
  }

  /** Each seat's clock as of its last move up to {@code ply}. In an untimed game, each is null. */
  private static List<@Nullable Long> clocksAfter(Game play, int ply) {
    TimeControl control = play.terms().timeControl();
    List<@Nullable Long> clocks = new ArrayList<>();
    for (int seat = 0; seat < play.terms().players(); seat++) {
      clocks.add(control == null ? null : Long.valueOf(control.startingClock().toMillis()));
    }
    for (Ply played : play.plies().subList(0, ply)) {
      Duration left = played.clock();
      if (left != null) {
        clocks.set(played.seat(), left.toMillis());
      }
    }
    play.departures().stream()
        .filter(departure -> control != null && departure.ply() < ply)
        .forEach(
            departure ->
                clocks.set(departure.seat(), play.clocks().get(departure.seat()).toMillis()));
    return clocks;
  }

  /** A {@code paused} or {@code resumed} message, with the game's current timers. */
  StreamMessage pause(GameState game, boolean paused) {
    Game play = game.play();
    Instant now = clock.estimate().instant();
    List<@Nullable Long> clocks = new ArrayList<>();
    game.seatNumbers()
        .forEach(seat -> clocks.add(play.clock(seat, now).map(Duration::toMillis).orElse(null)));
    String id = game.id().toString();
    return paused
        ? new GameMessage.PausedMessage(
            id,
            clock.resumesIn().map(Duration::toMillis).orElse(null),
            clocks,
            views.firstMoveInMs(play))
        : new GameMessage.ResumedMessage(id, clocks, views.firstMoveInMs(play));
  }

  StreamMessage presence(
      GameState game, int seat, boolean connected, Optional<PlayTime> claimableAt) {
    return new GameMessage.PresenceMessage(
        game.id().toString(), seat, connected, views.millisUntil(claimableAt));
  }
}
