package org.quoridor.engine.game;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Refusal;

/**
 * A game with its clocks, from waiting for players to its ending. Immutable, and it reads no clock:
 * every method takes the time as an argument.
 *
 * @param clocks each seat's time as of {@code since}; empty in an untimed game
 * @param since when the present turn, or the wait for players, began
 */
public record Game(
    Terms terms,
    boolean started,
    Position position,
    List<Ply> plies,
    List<Departure> departures,
    List<Duration> clocks,
    Instant since,
    @Nullable Ending ending) {

  /** After this many plies the shortest path wins. */
  public static final int MOVE_LIMIT = 1000;

  private static final Duration TABLE_LIFE = Duration.ofHours(24);
  private static final Duration UNTIMED_IDLE_LIFE = Duration.ofDays(7);

  public Game {
    plies = List.copyOf(plies);
    departures = List.copyOf(departures);
    clocks = List.copyOf(clocks);
  }

  /** A game that waits for its players. */
  public static Game waiting(Terms terms, Instant now) {
    TimeControl control = terms.timeControl();
    List<Duration> clocks =
        control == null ? List.of() : Collections.nCopies(terms.players(), control.startingClock());
    return new Game(terms, false, terms.start(), List.of(), List.of(), clocks, now, null);
  }

  /** The game once every seat is taken. */
  public Game start(Instant now) {
    if (status() != Status.WAITING) {
      throw new IllegalStateException("Only a waiting game can start");
    }
    return new GameTransition(this, now).start();
  }

  public Status status() {
    if (ending != null) {
      return ending.winner() == null ? Status.ABORTED : Status.FINISHED;
    }
    return started ? Status.PLAYING : Status.WAITING;
  }

  public boolean over() {
    return ending != null;
  }

  public boolean hasMoved(int seat) {
    for (Ply ply : plies) {
      if (ply.seat() == seat) {
        return true;
      }
    }
    return false;
  }

  /** The position once so many plies had been played, before anyone left at that point. */
  public Position positionAfter(int count) {
    return count == 0
        ? terms.start()
        : positionBefore(count - 1).play(plies.get(count - 1).move()).orElseThrow();
  }

  /** The position in which a ply, counted from 0, was played. */
  public Position positionBefore(int number) {
    Position replayed = terms.start();
    for (int ply = 0; ply <= number; ply++) {
      if (ply > 0) {
        replayed = replayed.play(plies.get(ply - 1).move()).orElseThrow();
      }
      replayed = withoutLeavers(replayed, ply);
    }
    return replayed;
  }

  /** The position in which each ply was played. */
  public List<Position> positions() {
    List<Position> all = new ArrayList<>();
    Position replayed = terms.start();
    for (Ply ply : plies) {
      replayed = withoutLeavers(replayed, all.size());
      all.add(replayed);
      replayed = replayed.play(ply.move()).orElseThrow();
    }
    return all;
  }

  private Position withoutLeavers(Position before, int ply) {
    Position rest = before;
    for (Departure departure : departures) {
      if (departure.ply() == ply) {
        rest = rest.without(departure.seat());
      }
    }
    return rest;
  }

  /** Whether it is this seat's turn in a game that is being played. */
  public boolean awaits(int seat) {
    return status() == Status.PLAYING && position.turn() == seat;
  }

  /** Clocks run in a timed game once every seat that is still in it has moved. */
  public boolean clockRunning() {
    for (int seat = 0; seat < clocks.size(); seat++) {
      if (!position.hasLeft(seat) && !hasMoved(seat)) {
        return false;
      }
    }
    return status() == Status.PLAYING && !clocks.isEmpty();
  }

  /** The seat's time at an instant; empty in an untimed game. */
  public Optional<Duration> clock(int seat, Instant now) {
    if (clocks.isEmpty()) {
      return Optional.empty();
    }
    boolean ticking = position.turn() == seat && now.isAfter(since) && clockRunning();
    Duration left =
        ticking ? clocks.get(seat).minus(Duration.between(since, now)) : clocks.get(seat);
    return Optional.of(left.isNegative() ? Duration.ZERO : left);
  }

  /**
   * The part of {@link #clock} that is the seat's reserve; empty unless it is still playing on a
   * daily clock.
   */
  public Optional<Duration> reserve(int seat, Instant now) {
    return Optional.ofNullable(terms.timeControl())
        .filter(control -> control.isDaily() && !over() && !position.hasLeft(seat))
        .map(control -> control.reserveLeft(clocks.get(seat), clock(seat, now).orElseThrow()));
  }

  /** When the game next times out; empty once it is over. */
  public Optional<Instant> deadline() {
    if (over()) {
      return Optional.empty();
    }
    if (!started) {
      return Optional.of(since.plus(TABLE_LIFE));
    }
    if (clocks.isEmpty()) {
      return Optional.of(since.plus(UNTIMED_IDLE_LIFE));
    }
    return Optional.of(
        since.plus(clockRunning() ? clocks.get(position.turn()) : terms.firstMoveWindow()));
  }

  /** The game after its deadline, if that has come. */
  public Optional<Game> expire(Instant now) {
    return deadline()
        .filter(deadline -> !now.isBefore(deadline))
        .map(deadline -> new GameTransition(this, now).timeRanOut());
  }

  /** A move is judged by when it arrived: after the flag it loses, even if it reaches the goal. */
  public Outcome play(int seat, Move move, Instant arrivedAt) {
    return play(seat, move, arrivedAt, Duration.ZERO);
  }

  /** Plays a move, giving back up to {@code lagCredit} of the time that it took. */
  public Outcome play(int seat, Move move, Instant arrivedAt, Duration lagCredit) {
    Instant playedAt = arrivedAt.minus(lagCredit);
    return unplayable(playedAt)
        .or(() -> refuseIf(position.turn() != seat, Refusal.NOT_YOUR_TURN))
        .orElseGet(
            () ->
                position
                    .play(move)
                    .fold(
                        next ->
                            new Outcome.Accepted(
                                new GameTransition(this, arrivedAt).moved(move, next, playedAt)),
                        Outcome.Refused::new));
  }

  public Outcome resign(int seat, Instant now) {
    return forfeit(seat, Reason.RESIGNATION, now);
  }

  /** The seat loses: with three or four players it leaves, and otherwise the game ends. */
  public Outcome forfeit(int seat, Reason reason, Instant now) {
    return unplayable(now)
        .or(() -> refuseIf(position.hasLeft(seat), Refusal.ALREADY_LEFT))
        .orElseGet(() -> new Outcome.Accepted(new GameTransition(this, now).loses(seat, reason)));
  }

  /** A player calls the game off, which they may do before their own first move. */
  public Outcome abort(int seat, Instant now) {
    return overOrLate(now)
        .or(() -> refuseIf(position.hasLeft(seat), Refusal.ALREADY_LEFT))
        .or(() -> refuseIf(hasMoved(seat), Refusal.TOO_LATE_TO_ABORT))
        .orElseGet(
            () ->
                started && terms.noShowForfeits()
                    ? new Outcome.Accepted(
                        new GameTransition(this, now).loses(seat, Reason.NO_SHOW))
                    : endBy(new Ending(Reason.CANCELLED, null, seat), now));
  }

  /**
   * When the seat to move can be claimed against, given when its last connection closed. Empty
   * unless a game on a chess clock is being played.
   */
  public Optional<Instant> claimableAt(Instant disconnectedAt) {
    Instant silentSince = disconnectedAt.isAfter(since) ? disconnectedAt : since;
    return Optional.ofNullable(terms.timeControl())
        .filter(control -> !control.isDaily() && status() == Status.PLAYING)
        .map(control -> silentSince.plus(control.silenceAllowed()));
  }

  /**
   * An opponent claims that the seat to move has abandoned the game. If that seat has not yet
   * moved, it is a no-show.
   *
   * @param disconnectedAt when that seat's last connection closed; null if it has one, or never had
   */
  public Outcome claim(int seat, @Nullable Instant disconnectedAt, Instant now) {
    boolean due =
        Optional.ofNullable(disconnectedAt)
            .flatMap(this::claimableAt)
            .filter(at -> !now.isBefore(at))
            .isPresent();
    return unplayable(now)
        .or(() -> refuseIf(position.hasLeft(seat), Refusal.ALREADY_LEFT))
        .or(() -> refuseIf(!due || seat == position.turn(), Refusal.NOT_CLAIMABLE))
        .orElseGet(
            () ->
                hasMoved(position.turn())
                    ? forfeit(position.turn(), Reason.ABANDONMENT, now)
                    : new Outcome.Accepted(new GameTransition(this, now).noShow()));
  }

  /** Whether a game in play can go back to before a ply, counted from 0: nobody has left since. */
  public boolean canTakeBack(int ply) {
    return status() == Status.PLAYING
        && ply >= 0
        && ply < plies.size()
        && departures.stream().allMatch(departure -> departure.ply() <= ply);
  }

  /** The game as it was before a ply, clocks included. That ply's turn begins again now. */
  public Game takeBack(int ply, Instant now) {
    if (!canTakeBack(ply)) {
      throw new IllegalArgumentException("Ply " + ply + " cannot be taken back");
    }
    List<Ply> kept = plies.subList(0, ply);
    List<Duration> earlier = new ArrayList<>(waiting(terms, now).clocks());
    if (!clocks.isEmpty()) {
      kept.forEach(played -> earlier.set(played.seat(), played.clock()));
      departures.forEach(left -> earlier.set(left.seat(), clocks.get(left.seat())));
    }
    return new Game(
        terms,
        true,
        positionBefore(ply),
        kept,
        departures,
        earlier,
        now.isAfter(since) ? now : since,
        null);
  }

  /** An admin aborts the game, at any stage. */
  public Outcome cancel(Instant now) {
    return overOrLate(now).orElseGet(() -> endBy(new Ending(Reason.CANCELLED, null, null), now));
  }

  /** An admin names the winner. */
  public Outcome adjudicate(int winner, Instant now) {
    return unplayable(now)
        .or(() -> refuseIf(position.hasLeft(winner), Refusal.ALREADY_LEFT))
        .orElseGet(() -> endBy(new Ending(Reason.ADJUDICATION, winner, null), now));
  }

  private Outcome endBy(Ending how, Instant now) {
    return new Outcome.Accepted(new GameTransition(this, now).ends(how));
  }

  private Optional<Outcome> unplayable(Instant now) {
    return overOrLate(now).or(() -> refuseIf(!started, Refusal.NOT_STARTED));
  }

  private Optional<Outcome> overOrLate(Instant now) {
    return refuseIf(over(), Refusal.GAME_OVER).or(() -> expire(now).map(Outcome.TooLate::new));
  }

  private static Optional<Outcome> refuseIf(boolean condition, Refusal refusal) {
    return condition ? Optional.of(new Outcome.Refused(refusal)) : Optional.empty();
  }
}
