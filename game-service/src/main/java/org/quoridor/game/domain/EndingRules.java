package org.quoridor.game.domain;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Source;
import org.quoridor.contracts.VoidState;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.CommonError;

/** Decides the ways in which a game ends other than by a move, and what becomes of its result. */
public final class EndingRules {
  private EndingRules() {}

  /** The decision that applies the game's timeout; empty if its deadline has not passed. */
  public static Optional<Decision> expiry(GameState game, PlayTime now) {
    return game.timesOutAt()
        .filter(at -> !now.isBefore(at))
        .map(
            at ->
                Decision.of(
                    game, new Outcome.TooLate(game.play().expire(now.instant()).orElseThrow())));
  }

  public static Decision resign(GameState game, UUID player, PlayTime now) {
    return game.asSeatOf(
        player, seat -> Decision.of(game, game.play().resign(seat, game.effectiveTime(seat, now))));
  }

  /** At a table that has not started, anyone but the host only gives up their own seat. */
  public static Decision abort(GameState game, UUID player, PlayTime now) {
    UUID host = game.origin().host();
    return game.asSeatOf(
        player,
        seat ->
            game.play().status() == Status.WAITING && host != null && !host.equals(player)
                ? Decision.updated(game.with(seat, Seat.FREE))
                : Decision.of(game, game.play().abort(seat, game.effectiveTime(seat, now))));
  }

  /**
   * An abort that does not count against the player if some opponent has neither connected nor
   * moved.
   *
   * @param connected the players who have been connected to the game, or are online
   */
  public static Decision abort(GameState game, UUID player, Set<UUID> connected, PlayTime now) {
    Decision decision = abort(game, player, now);
    boolean excused =
        game.players().stream()
            .filter(other -> !other.equals(player) && !connected.contains(other))
            .anyMatch(other -> game.seatsOf(other).stream().noneMatch(game.play()::hasMoved));
    return excused ? excused(decision) : decision;
  }

  /** The seats that keep a live game outside a tournament from starting, since they are away. */
  public static List<Integer> absentSeats(
      GameState game, Map<UUID, LastSeen> lastSeen, PlayTime now) {
    if (!game.engagesPlayers() || game.origin().tournament() != null) {
      return List.of();
    }
    return game.seatNumbers()
        .filter(seat -> !game.play().hasMoved(seat) && !game.play().position().hasLeft(seat))
        .filter(seat -> game.seats().get(seat).isAway(lastSeen, now))
        .boxed()
        .toList();
  }

  /** An abort that costs nothing, even after the player's first move, if an opponent is absent. */
  public static Optional<Decision> abortAgainstAbsent(
      GameState game, UUID player, Map<UUID, LastSeen> lastSeen, PlayTime now) {
    return game.actingSeat(player)
        .filter(seat -> !game.play().position().hasLeft(seat))
        .filter(
            seat ->
                absentSeats(game, lastSeen, now).stream().anyMatch(other -> !other.equals(seat)))
        .map(seat -> excused(Decision.of(game, game.play().cancel(game.effectiveTime(seat, now)))));
  }

  private static Decision excused(Decision decision) {
    return decision instanceof Decision.Changed aborted && aborted.game().play().over()
        ? new Decision.Changed(
            aborted.game(), Set.of(GameEvent.UPDATED, GameEvent.ENDED, GameEvent.ABORT_EXCUSED))
        : decision;
  }

  public static Decision leaveTable(GameState game, UUID player, PlayTime now) {
    return game.asSeatOf(
        player,
        seat ->
            game.play().started()
                ? new Decision.Refused(
                    GameError.ALREADY_STARTED, "The game has started: abort it or resign.")
                : abort(game, player, now));
  }

  /** The player claims that the seat to move has abandoned the game. */
  public static Decision claim(
      GameState game, UUID player, PresenceSnapshot presence, PlayTime now) {
    Instant leftAt =
        presence
            .disconnectedAt(game, game.play().position().turn())
            .map(PlayTime::instant)
            .orElse(null);
    return game.asSeatOf(
        player,
        seat -> Decision.of(game, game.play().claim(seat, leftAt, game.effectiveTime(seat, now))));
  }

  /** A player who has been banned or erased forfeits. */
  public static Decision remove(GameState game, UUID player, Player.Status why, PlayTime now) {
    if (!game.activePlayers().contains(player)) {
      return Decision.UNCHANGED;
    }
    if (game.play().status() == Status.WAITING) {
      return abort(game, player, now);
    }
    int seat = game.actingSeat(player).orElseThrow();
    Outcome outcome =
        game.origin().source() == Source.LOCAL
            ? game.play().cancel(now.instant())
            : game.play().resign(seat, now.instant());
    return Decision.of(
        game,
        outcome,
        next ->
            Decision.Changed.ofOpenGame(
                game.with(next).with(seat, game.seats().get(seat).removed(why)),
                GameEvent.UPDATED));
  }

  /** An admin aborts the game. */
  public static Decision cancel(GameState game, PlayTime now) {
    return Decision.of(game, game.play().cancel(now.instant()));
  }

  /** An admin names the winner. */
  public static Decision adjudicate(GameState game, int winner, PlayTime now) {
    return winner >= game.seats().size()
        ? new Decision.Refused(
            CommonError.BAD_REQUEST, "Field \"winner\" must be a seat of this game.")
        : Decision.of(game, game.play().adjudicate(winner, now.instant()));
  }

  /** Records what a rated game did to its players' ratings. */
  public static Decision rated(GameState game, List<Event.GameRated.Change> changes) {
    GameState next = game;
    for (Event.GameRated.Change change : changes) {
      int number = game.seatsOf(change.playerId()).get(0);
      Seat seat = game.seats().get(number);
      SeatRating known = seat.rating();
      next =
          next.with(
              number,
              seat.with(
                  new SeatRating(
                      change.before(),
                      known == null ? null : known.provisional(),
                      change.after() - change.before())));
    }
    return next.seats().equals(game.seats())
        ? Decision.UNCHANGED
        : new Decision.Changed(next, Set.of(GameEvent.RATED));
  }

  /** An admin voids the result. */
  public static Decision voidResult(GameState game) {
    if (!game.play().over()) {
      return new Decision.Refused(
          GameError.GAME_NOT_OVER, "The game has not ended: abort it instead.");
    }
    if (game.play().status() == Status.ABORTED || game.postGame().voided()) {
      return new Decision.Refused(
          CommonError.WRONG_STATE, "The game was aborted or voided, so no result stands.");
    }
    return adopt(game, game.postGame().voidState().afterVoid());
  }

  /** An admin takes a void back. */
  public static Decision restoreResult(GameState game) {
    return game.postGame().voided()
        ? adopt(game, game.postGame().voidState().afterRestoration())
        : new Decision.Refused(CommonError.WRONG_STATE, "The game is not voided.");
  }

  /** Voids or restores the result, unless the game has a later state already. */
  public static Decision adopt(GameState game, VoidState state) {
    return state.isLaterThan(game.postGame().voidState())
        ? new Decision.Changed(
            game.with(game.postGame().with(state)),
            Set.of(state.voided() ? GameEvent.VOIDED : GameEvent.RESTORED))
        : Decision.UNCHANGED;
  }
}
