package org.quoridor.engine.game;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;

/** Computes the game that follows one allowed action: clocks, forced passes and endings. */
final class GameTransition {
  private final Game before;
  private final Instant now;
  private final List<Ply> plies;
  private final List<Departure> departures;
  private final List<Duration> clocks;
  private Position position;

  GameTransition(Game before, Instant now) {
    this.before = before;
    // Replicas' clocks differ a little, and a turn must never start before the last one did.
    this.now = now.isAfter(before.since()) ? now : before.since();
    plies = new ArrayList<>(before.plies());
    departures = new ArrayList<>(before.departures());
    clocks = new ArrayList<>(before.clocks());
    position = before.position();
  }

  Game start() {
    return settle();
  }

  Game moved(Move move, Position next, Instant playedAt) {
    int seat = position.turn();
    stopClock(playedAt);
    TimeControl control = before.terms().timeControl();
    if (control != null && before.clockRunning()) {
      clocks.set(seat, control.afterMove(before.clocks().get(seat), clocks.get(seat)));
    }
    record(move, next);
    return position.winner().isPresent() ? result(new Ending(Reason.GOAL, seat, null)) : settle();
  }

  Game timeRanOut() {
    if (before.clockRunning()) {
      return loses(position.turn(), Reason.TIMEOUT);
    }
    return before.started() && !clocks.isEmpty()
        ? noShow()
        : ends(new Ending(Reason.CANCELLED, null, null));
  }

  Game noShow() {
    return before.terms().noShowForfeits()
        ? loses(position.turn(), Reason.NO_SHOW)
        : ends(new Ending(Reason.NO_SHOW, null, position.turn()));
  }

  Game loses(int seat, Reason reason) {
    if (before.terms().players() == 2) {
      return ends(new Ending(reason, 1 - seat, seat));
    }
    departures.add(new Departure(seat, plies.size(), reason));
    boolean onTurn = position.turn() == seat;
    position = position.without(seat);
    if (position.winner().isPresent()) {
      return ends(new Ending(reason, position.winner().getAsInt(), seat));
    }
    if (!onTurn && !position.mustPass()) {
      // The mover's turn continues. If this departure starts the clocks, theirs starts now.
      Game same = game(true, before.since(), null);
      return same.clockRunning() == before.clockRunning() ? same : game(true, now, null);
    }
    stopClock(now);
    TimeControl control = before.terms().timeControl();
    if (!onTurn && control != null && control.isDaily()) {
      // The mover must now pass, and gets the days of a new move.
      int mover = before.position().turn();
      clocks.set(mover, control.afterMove(before.clocks().get(mover), clocks.get(mover)));
    }
    return settle();
  }

  Game ends(Ending ending) {
    stopClock(now);
    return game(before.started(), now, ending);
  }

  /** Passes for boxed-in players until someone can move, or the move limit ends the game. */
  private Game settle() {
    while (plies.size() < Game.MOVE_LIMIT && position.mustPass()) {
      record(Move.PASS, position.play(Move.PASS).orElseThrow());
    }
    if (plies.size() < Game.MOVE_LIMIT) {
      return result(null);
    }
    // Among equals, min keeps the first: whoever would move first.
    int nearest =
        position.seatsInTurnOrder().stream()
            .min(Comparator.comparingInt(seat -> position.distance(seat).orElseThrow()))
            .orElseThrow();
    return result(new Ending(Reason.MOVE_LIMIT, nearest, null));
  }

  private void record(Move move, Position next) {
    int seat = position.turn();
    plies.add(new Ply(seat, move, clocks.isEmpty() ? null : clocks.get(seat)));
    position = next;
  }

  private void stopClock(Instant at) {
    int mover = before.position().turn();
    before.clock(mover, at).ifPresent(left -> clocks.set(mover, left));
  }

  private Game result(@Nullable Ending ending) {
    return game(true, now, ending);
  }

  private Game game(boolean started, Instant since, @Nullable Ending ending) {
    return new Game(before.terms(), started, position, plies, departures, clocks, since, ending);
  }
}
