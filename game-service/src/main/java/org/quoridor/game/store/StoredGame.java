package org.quoridor.game.store;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.quoridor.engine.Move;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Status;

/**
 * A game with its players. Immutable. Its version rises by one for each ply and one for any other
 * change, so two versions and their ply counts show whether only moves lie between them.
 */
public record StoredGame(
    Origin origin,
    List<Seat> seats,
    Game play,
    Takebacks takebacks,
    Aftermath aftermath,
    int version) {
  /** Covers the moment between the arrival of a move and its being noted as pending. */
  private static final Duration FLAG_GRACE = Duration.ofMillis(200);

  public StoredGame {
    seats = List.copyOf(seats);
  }

  public static StoredGame create(Origin origin, List<Seat> seats, Game play) {
    return new StoredGame(
        origin, seats, play, Takebacks.NONE, Aftermath.NONE, 1 + play.plies().size());
  }

  public UUID id() {
    return origin.id();
  }

  public int ply() {
    return play.plies().size();
  }

  /** Those who are seated, each once. */
  public List<UUID> players() {
    return seats.stream().map(Seat::player).filter(Objects::nonNull).distinct().toList();
  }

  public List<Integer> seatsOf(UUID player) {
    return seatNumbers().filter(seat -> player.equals(seats.get(seat).player())).boxed().toList();
  }

  public List<Integer> freeSeats() {
    return seatNumbers().filter(seat -> seats.get(seat).free()).boxed().toList();
  }

  public IntStream seatNumbers() {
    return IntStream.range(0, seats.size());
  }

  /** The bot whose turn it is, if it is a bot's. */
  public Optional<Level> botToMove() {
    return Optional.ofNullable(seats.get(play.position().turn()).bot())
        .filter(bot -> play.status() == Status.PLAYING);
  }

  /** The seat that the player acts for: with several, the one to move. */
  public Optional<Integer> actingSeat(UUID player) {
    List<Integer> own = seatsOf(player);
    return own.size() > 1 ? Optional.of(play.position().turn()) : own.stream().findFirst();
  }

  /** When the server may write that the deadline has passed; empty once the game is over. */
  public Optional<Instant> flagsAt() {
    Duration lag =
        play.clockRunning() ? seats.get(play.position().turn()).lag().expected() : Duration.ZERO;
    return play.deadline().map(deadline -> deadline.plus(FLAG_GRACE).plus(lag));
  }

  /**
   * The time by which to judge what a seat does. The mover's move may be on its way, and nothing
   * that an opponent sends may get the flag down ahead of it.
   */
  public Instant judgedAt(int seat, Instant now) {
    return play.awaits(seat)
        ? now
        : play.deadline().map(at -> at.minusMillis(1)).filter(now::isAfter).orElse(now);
  }

  /** The game after a move, with any passes and any ending that followed from it. */
  public StoredGame moved(Game next, int seat, Lag lag) {
    List<Seat> changed = replace(seat, seats.get(seat).with(lag));
    return new StoredGame(
        origin, changed, next, takebacks, aftermath, version + next.plies().size() - ply());
  }

  public StoredGame with(Game next) {
    return new StoredGame(
        origin, seats, next, takebacks, aftermath, version + 1 + next.plies().size() - ply());
  }

  public StoredGame with(int seat, Seat occupant) {
    return new StoredGame(origin, replace(seat, occupant), play, takebacks, aftermath, version + 1);
  }

  public StoredGame with(Aftermath next) {
    return new StoredGame(origin, seats, play, takebacks, next, version + 1);
  }

  /** The offer of a takeback that stands now, or has just been declined. */
  public Optional<Takebacks.Offer> takebackOffer() {
    return Optional.ofNullable(takebacks.offer()).filter(offer -> offer.version() == version);
  }

  /** The game with an offer that these seats agree to. With no seats, it is declined. */
  public StoredGame withTakebackOffer(int ply, List<Integer> agreeing) {
    Takebacks next =
        new Takebacks(takebacks.done(), new Takebacks.Offer(version + 1, ply, agreeing));
    return new StoredGame(origin, seats, play, next, aftermath, version + 1);
  }

  public StoredGame withoutTakebackOffer() {
    return new StoredGame(
        origin, seats, play, new Takebacks(takebacks.done(), null), aftermath, version + 1);
  }

  /** The game as it was before a ply. */
  public StoredGame takenBack(int ply, Instant now) {
    List<Move> undone = play.plies().stream().skip(ply).map(Ply::move).toList();
    return new StoredGame(
        origin,
        seats,
        play.takeBack(ply, now),
        takebacks.with(new Takebacks.TakenBack(ply, undone)),
        aftermath,
        version + 1);
  }

  public boolean onlyMovesSince(StoredGame earlier) {
    return version - earlier.version == ply() - earlier.ply();
  }

  StoredGame endedAt(Instant time) {
    return new StoredGame(
        origin, seats, play, takebacks, new Aftermath(time, List.of(), null, null, false), version);
  }

  private List<Seat> replace(int seat, Seat occupant) {
    List<Seat> changed = new ArrayList<>(seats);
    changed.set(seat, occupant);
    return changed;
  }
}
