package org.quoridor.game.table;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.SetupKey;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Terms;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.store.GameSearch;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.Kind;
import org.quoridor.game.store.Origin;
import org.quoridor.game.store.Participants;
import org.quoridor.game.store.Seat;
import org.quoridor.game.store.Setups;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Refusals;

/** Opens private tables and one-device games, and seats those who come. */
@Singleton
class Tables {
  /** Enough for a teacher to face a whole class at once. */
  static final int MAX_OPEN_GAMES = 50;

  private final Random lots = new SecureRandom();
  private final GameStore store;
  private final GameSearch search;
  private final GameUpdater updater;
  private final Participants participants;
  private final PlayerDirectory players;
  private final RateLimiter limiter;
  private final ServerClock clock;
  private final PlayClock playClock;

  Tables(
      GameStore store,
      GameSearch search,
      GameUpdater updater,
      Participants participants,
      PlayerDirectory players,
      RateLimiter limiter,
      ServerClock clock,
      PlayClock playClock) {
    this.store = store;
    this.search = search;
    this.updater = updater;
    this.participants = participants;
    this.players = players;
    this.limiter = limiter;
    this.clock = clock;
    this.playClock = playClock;
  }

  private enum Opponent {
    FRIEND,
    LOCAL
  }

  StoredGame open(Player host, NewGameRequest request) {
    boolean local = Words.parse(Opponent.class, "opponent", request.opponent()) == Opponent.LOCAL;
    Setup setup = Setups.of(SetupKey.requested(request.mode(), request.size(), request.players()));
    int seat = request.seat() == null ? lots.nextInt(setup.players()) : request.seat();
    if (seat >= setup.players()) {
      throw ErrorCode.BAD_REQUEST.because(
          "Field \"seat\" must be from 0 to " + (setup.players() - 1) + ".");
    }
    Terms terms =
        new Terms(start(setup, request.position()), request.timeControl().orElse(null), false);
    checkRoom(host.id());
    // The token may know of the player before PlayerChanged has arrived.
    players.remember(host);
    List<Seat> seats =
        new ArrayList<>(
            Collections.nCopies(setup.players(), local ? Seat.of(host.id()) : Seat.FREE));
    seats.set(seat, Seat.of(host.id()));
    Origin origin =
        new Origin(
            UUID.randomUUID(),
            local ? Kind.LOCAL : Kind.FRIEND,
            false,
            local ? null : unusedCode(),
            host.id(),
            clock.now(),
            null);
    Instant now = playClock.now();
    Game waiting = Game.waiting(terms, now);
    StoredGame game = StoredGame.create(origin, seats, local ? waiting.start(now) : waiting);
    store.insert(game);
    return game;
  }

  StoredGame join(StoredGame table, Player guest) {
    if (table.seatsOf(guest.id()).isEmpty()) {
      checkRoom(guest.id());
      players.remember(guest);
    }
    Instant now = playClock.now();
    return updater.update(table.id(), now, game -> Change.to(seat(game, guest.id(), now)));
  }

  private StoredGame seat(StoredGame game, UUID guest, Instant now) {
    List<Integer> free = game.freeSeats();
    if (game.players().contains(guest)) {
      return game;
    }
    if (free.isEmpty()) {
      throw ErrorCode.TABLE_FULL.error();
    }
    if (game.play().over()) {
      throw ErrorCode.GAME_OVER.because("This table was closed, or has expired.");
    }
    StoredGame seated = game.with(free.get(lots.nextInt(free.size())), Seat.of(guest));
    return free.size() == 1 ? seated.with(seated.play().start(now)) : seated;
  }

  void checkRoom(UUID player) {
    if (limiter.enabled() && participants.openGamesOf(player).size() >= MAX_OPEN_GAMES) {
      throw ErrorCode.TOO_MANY_GAMES
          .because("You have " + MAX_OPEN_GAMES + " games open: finish or abort one first.")
          .retryAfter(Duration.ofMinutes(1));
    }
  }

  private String unusedCode() {
    return Stream.generate(TableCode::random)
        .filter(code -> search.withCode(code).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  private static Position start(Setup setup, @Nullable String typed) {
    if (typed == null) {
      return Position.start(setup);
    }
    Position position = PositionNotation.parse(setup, typed).orElseThrow(Refusals::of);
    List<Integer> seats = position.seatsInTurnOrder();
    if (seats.size() < setup.players()) {
      throw ErrorCode.ILLEGAL_POSITION.because("A game starts with every pawn on the board.");
    }
    if (position.winner().isPresent()) {
      throw ErrorCode.ILLEGAL_POSITION.because(
          "A pawn is on its goal, so the game is already over.");
    }
    int placed = position.walls().size();
    int spent = seats.stream().mapToInt(seat -> setup.wallsEach() - position.wallsLeft(seat)).sum();
    if (placed != spent) {
      throw ErrorCode.ILLEGAL_POSITION.because(
          "The players have used %d walls, but %d are on the board.".formatted(spent, placed));
    }
    return position;
  }
}
