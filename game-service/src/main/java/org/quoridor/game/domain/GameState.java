package org.quoridor.game.domain;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.VoidState;
import org.quoridor.engine.Move;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameError;

/**
 * A game with its players. Immutable.
 *
 * @param play the board and the clocks
 * @param version rises by one for each ply, and by one for any other change
 */
public record GameState(
    Origin origin,
    List<Seat> seats,
    Game play,
    Takebacks takebacks,
    PostGameState postGame,
    int version) {
  /** Allows for the delay between a move's arrival and its registration as pending. */
  private static final Duration TIMEOUT_GRACE = Duration.ofMillis(200);

  public GameState {
    seats = List.copyOf(seats);
  }

  public static GameState create(Origin origin, List<Seat> seats, Game play) {
    return new GameState(
        origin, seats, play, Takebacks.NONE, PostGameState.NONE, 1 + play.plies().size());
  }

  public UUID id() {
    return origin.id();
  }

  public GamePolicy policy() {
    return origin.policy();
  }

  public Pace pace() {
    return Setups.pace(play.terms().timeControl());
  }

  /** The rating that its seats show, and that it changes if it is rated. */
  public RatingCategory category() {
    return RatingCategory.shownIn(Setups.key(play.position().setup()), pace(), policy().rated());
  }

  public Rematch rematch() {
    return postGame.rematch();
  }

  /** Whether strangers can find this game: in a list, or among a public tournament's pairings. */
  public boolean isPublic() {
    TournamentLink tournament = origin.tournament();
    return policy().rated()
        || origin.source().listed()
        || (tournament != null && !tournament.unlisted());
  }

  /**
   * Whether it is public, and its rematch is a private game, which only its players may learn of.
   */
  public boolean hasSecretRematch() {
    return isPublic() && rematch().gameId() != null && !rematch().rated();
  }

  /**
   * Whether this is a live game between people that is in progress. Its start withdraws their other
   * offers of live games.
   */
  public boolean engagesPlayers() {
    return play.status() == Status.PLAYING && pace() == Pace.LIVE && players().size() > 1;
  }

  /** Whether one person has all the seats that the built-in bots do not. */
  public boolean againstBotsAlone() {
    return players().size() == 1
        && freeSeats().isEmpty()
        && seats.stream().anyMatch(seat -> seat.bot() != null);
  }

  public int ply() {
    return play.plies().size();
  }

  /** The seated players, without duplicates. */
  public List<UUID> players() {
    // A loop, because every move asks several times.
    List<UUID> players = new ArrayList<>(seats.size());
    for (Seat seat : seats) {
      UUID player = seat.player();
      if (player != null && !players.contains(player)) {
        players.add(player);
      }
    }
    return players;
  }

  public List<Integer> seatsOf(UUID player) {
    List<Integer> own = new ArrayList<>(seats.size());
    for (int seat = 0; seat < seats.size(); seat++) {
      if (player.equals(seats.get(seat).player())) {
        own.add(seat);
      }
    }
    return own;
  }

  /**
   * The player who is shown in a seat. An importer who holds every seat is shown in none if the
   * record says who played.
   */
  public Optional<UUID> playerShownAt(int seat) {
    return Optional.ofNullable(seats.get(seat).player())
        .filter(player -> origin.details().names().isEmpty() || seatsOf(player).size() == 1);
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

  /** Decides for the seat that the player acts for, and refuses a player who has none. */
  Decision asSeatOf(UUID player, IntFunction<Decision> rule) {
    return actingSeat(player)
        .map(rule::apply)
        .orElseGet(() -> Decision.refused(GameError.NOT_SEATED));
  }

  /** The players who are waiting for the game or playing it. */
  public List<UUID> activePlayers() {
    return players().stream()
        .filter(
            player -> !play.over() && !seatsOf(player).stream().allMatch(play.position()::hasLeft))
        .toList();
  }

  /** When a timeout may be recorded: the deadline plus grace and lag. Empty after the end. */
  public Optional<PlayTime> timesOutAt() {
    Duration lag =
        play.clockRunning() ? seats.get(play.position().turn()).lag().expected() : Duration.ZERO;
    return play.deadline().map(deadline -> new PlayTime(deadline.plus(TIMEOUT_GRACE).plus(lag)));
  }

  /**
   * The time that the engine uses for a seat's action. For a seat that is not to move, it is capped
   * just before the deadline, so that an opponent cannot trigger a timeout while a move is in
   * flight.
   */
  Instant effectiveTime(int seat, PlayTime time) {
    Instant now = time.instant();
    return play.awaits(seat)
        ? now
        : play.deadline().map(at -> at.minusMillis(1)).filter(now::isAfter).orElse(now);
  }

  /** The game after a move, with any passes and any ending that followed from it. */
  GameState moved(Game next, int seat, LagAllowance lag, Contact contact) {
    List<Seat> changed = replace(seat, seats.get(seat).with(lag).with(contact));
    return new GameState(
        origin, changed, next, takebacks, postGame, version + next.plies().size() - ply());
  }

  GameState with(Game next) {
    return new GameState(
        origin, seats, next, takebacks, postGame, version + 1 + next.plies().size() - ply());
  }

  GameState with(int seat, Seat occupant) {
    return new GameState(origin, replace(seat, occupant), play, takebacks, postGame, version + 1);
  }

  GameState with(PostGameState next) {
    return new GameState(origin, seats, play, takebacks, next, version + 1);
  }

  /** The takeback offer that is open, or has just been declined. */
  public Optional<Takebacks.Offer> takebackOffer() {
    return Optional.ofNullable(takebacks.offer()).filter(offer -> offer.version() == version);
  }

  /** The game with an offer that these seats agree to. With no seats, it is declined. */
  GameState withTakebackOffer(int ply, List<Integer> agreeing) {
    Takebacks next =
        new Takebacks(takebacks.done(), new Takebacks.Offer(version + 1, ply, agreeing));
    return new GameState(origin, seats, play, next, postGame, version + 1);
  }

  GameState withoutTakebackOffer() {
    return new GameState(
        origin, seats, play, new Takebacks(takebacks.done(), null), postGame, version + 1);
  }

  /** The game as it was before a ply. */
  GameState takenBack(int ply, PlayTime now) {
    List<Move> undone = play.plies().stream().skip(ply).map(Ply::move).toList();
    return new GameState(
        origin,
        seats,
        play.takeBack(ply, now.instant()),
        takebacks.with(new Takebacks.TakenBack(ply, undone)),
        postGame,
        version + 1);
  }

  /** Whether every change since the earlier version was a move. */
  public boolean onlyMovesSince(GameState earlier) {
    return version - earlier.version == ply() - earlier.ply();
  }

  /** Adds the wall-clock time of the ending, which the rules do not know. */
  public GameState endedAt(Instant time) {
    return new GameState(
        origin,
        seats,
        play,
        takebacks,
        new PostGameState(time, Rematch.NONE, VoidState.NEVER_VOIDED),
        version);
  }

  private List<Seat> replace(int seat, Seat occupant) {
    List<Seat> changed = new ArrayList<>(seats);
    changed.set(seat, occupant);
    return changed;
  }
}
