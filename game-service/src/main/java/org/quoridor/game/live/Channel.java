package org.quoridor.game.live;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.quoridor.game.presence.Attendance;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Viewer;

/**
 * A game's watchers on this replica, and the state that they were last told. Whatever lies between
 * that and a newer state is sent, so states may come late, twice or not at all.
 */
final class Channel {
  final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();
  private final Messages messages;
  private volatile StoredGame game;
  private Attendance attendance;

  private record SeatPresence(boolean connected, Optional<Instant> claimableAt) {}

  Channel(StoredGame game, Attendance attendance, Messages messages) {
    this.game = game;
    this.attendance = attendance;
    this.messages = messages;
  }

  StoredGame game() {
    return game;
  }

  void add(Watcher watcher) {
    watcher.line.send(messages.whole("snapshot", game, watcher.viewer(), attendance));
    if (game.play().over()) {
      watcher.line.send(messages.whole("end", game, watcher.viewer(), attendance));
    }
    watchers.add(watcher);
  }

  void advance(StoredGame next) {
    if (next.version() <= game.version()) {
      return;
    }
    // Writing a message can fail for want of a name, so all are written before any is sent.
    List<Runnable> sends = new ArrayList<>();
    if (next.onlyMovesSince(game)) {
      for (int ply = game.ply() + 1; ply <= next.ply(); ply++) {
        int number = ply;
        tell(
            sends, watcher -> watcher.wantsLegalMoves, legal -> messages.move(next, number, legal));
      }
    } else {
      tellWhole(sends, "snapshot", next);
    }
    if (next.play().over() && !game.play().over()) {
      tellWhole(sends, "end", next);
    }
    sends.forEach(Runnable::run);
    change(next, attendance);
  }

  /** Says that clocks have stopped or started, unless the game is over. */
  void announce(boolean paused) {
    if (!game.play().over()) {
      String message = messages.pause(game, paused);
      watchers.forEach(watcher -> watcher.line.send(message));
    }
  }

  void attend(Attendance next) {
    change(game, next);
  }

  private void change(StoredGame nextGame, Attendance nextAttendance) {
    for (int seat = 0; seat < game.seats().size(); seat++) {
      SeatPresence now = presence(nextGame, nextAttendance, seat);
      if (!now.equals(presence(game, attendance, seat))) {
        String message = messages.presence(seat, now.connected(), now.claimableAt());
        watchers.forEach(watcher -> watcher.line.send(message));
      }
    }
    game = nextGame;
    attendance = nextAttendance;
  }

  private static SeatPresence presence(StoredGame game, Attendance attendance, int seat) {
    return new SeatPresence(attendance.connected(game, seat), attendance.claimableAt(game, seat));
  }

  private void tellWhole(List<Runnable> sends, String type, StoredGame next) {
    Function<Viewer, String> write = viewer -> messages.whole(type, next, viewer, attendance);
    tell(sends, watcher -> watcher.viewer().as(next), write);
  }

  /** Writes each variant of a message once, however many watch. */
  private <V> void tell(
      List<Runnable> sends, Function<Watcher, V> variant, Function<V, String> write) {
    Map<V, String> written = new HashMap<>();
    for (Watcher watcher : watchers) {
      String message = written.computeIfAbsent(variant.apply(watcher), write);
      sends.add(() -> watcher.line.send(message));
    }
  }
}
