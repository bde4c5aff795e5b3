package org.quoridor.game.play;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.UUID;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.events.Event.PlayerChanged;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Status;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.presence.Attendance;
import org.quoridor.game.presence.Presence;
import org.quoridor.game.store.Kind;
import org.quoridor.game.store.Participants;
import org.quoridor.game.store.Seat;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Refusals;

/** The ways out of a game other than playing it to the end. */
@Singleton
public class Exits {
  private final GameUpdater updater;
  private final PlayClock clock;
  private final Presence presence;
  private final PendingMoves pending;

  Exits(GameUpdater updater, PlayClock clock, Presence presence, PendingMoves pending) {
    this.pending = pending;
    this.updater = updater;
    this.clock = clock;
    this.presence = presence;
  }

  private interface Exit {
    Change take(StoredGame game, int seat, Instant now);
  }

  StoredGame resign(UUID id, UUID player) {
    return exit(id, player, (game, seat, now) -> Change.of(game, game.play().resign(seat, now)));
  }

  /** At a table that has not started, anyone but the host only gives up their own seat. */
  StoredGame abort(UUID id, UUID player) {
    return exit(id, player, Exits::callOff);
  }

  public StoredGame leaveTable(UUID id, UUID player) {
    return exit(
        id,
        player,
        (game, seat, now) -> {
          if (game.play().started()) {
            throw ErrorCode.ALREADY_STARTED.because("The game has started: abort it or resign.");
          }
          return callOff(game, seat, now);
        });
  }

  StoredGame claim(UUID id, UUID player) {
    pending.awaitJudged(id, clock.now());
    Attendance attendance = presence.current(id);
    return exit(
        id,
        player,
        (game, seat, now) -> {
          Instant leftAt =
              attendance.disconnectedAt(game, game.play().position().turn()).orElse(null);
          return Change.of(game, game.play().claim(seat, leftAt, now));
        });
  }

  /** A banned or erased player forfeits every game that they are in. */
  void on(@Observes PlayerChanged event, PlayerDirectory players, Participants participants) {
    UUID player = event.player().id();
    Player.Status status = players.stored(player).status();
    if (status == Player.Status.ACTIVE) {
      return;
    }
    Instant now = clock.now();
    for (UUID id : participants.openGamesOf(player)) {
      updater.update(id, now, game -> forfeit(game, player, status, now));
    }
  }

  private static Change forfeit(StoredGame game, UUID player, Player.Status why, Instant now) {
    int seat = game.actingSeat(player).orElse(-1);
    if (seat < 0 || game.play().over() || game.play().position().hasLeft(seat)) {
      return Change.to(game);
    }
    if (game.play().status() == Status.WAITING) {
      return callOff(game, seat, now);
    }
    boolean alone = game.origin().kind() == Kind.LOCAL;
    Outcome outcome = alone ? game.play().cancel(now) : game.play().resign(seat, now);
    return Change.of(
        game,
        outcome,
        next -> game.with(next).with(seat, game.seats().get(seat).removed(why)),
        Refusals::of);
  }

  private static Change callOff(StoredGame game, int seat, Instant now) {
    UUID host = game.origin().host();
    if (game.play().status() == Status.WAITING
        && host != null
        && !game.seatsOf(host).contains(seat)) {
      return Change.to(game.with(seat, Seat.FREE));
    }
    return Change.of(game, game.play().abort(seat, now));
  }

  private StoredGame exit(UUID id, UUID player, Exit exit) {
    Instant now = clock.now();
    return updater.update(
        id,
        now,
        game -> {
          int seat = GameUpdater.seatOf(player, game);
          return exit.take(game, seat, game.judgedAt(seat, now));
        });
  }
}
