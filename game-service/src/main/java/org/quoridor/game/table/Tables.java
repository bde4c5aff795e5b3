package org.quoridor.game.table;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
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
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Terms;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.Kind;
import org.quoridor.game.store.Origin;
import org.quoridor.game.store.Participants;
import org.quoridor.game.store.Seat;
import org.quoridor.game.store.Setups;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Refusals;

/** Opens every game that is not from the queue, and seats those who come. */
@Singleton
class Tables {
  /** Enough for a teacher to face a whole class at once. */
  static final int MAX_OPEN_GAMES = 50;

  private static final int DEFAULT_LEVEL = 3;

  private final Random lots = new SecureRandom();
  private final GameStore store;
  private final GameUpdater updater;
  private final Participants participants;
  private final PlayerDirectory players;
  private final RateLimiter limiter;
  private final ServerClock clock;
  private final PlayClock playClock;

  Tables(
      GameStore store,
      GameUpdater updater,
      Participants participants,
      PlayerDirectory players,
      RateLimiter limiter,
      ServerClock clock,
      PlayClock playClock) {
    this.store = store;
    this.updater = updater;
    this.participants = participants;
    this.players = players;
    this.limiter = limiter;
    this.clock = clock;
    this.playClock = playClock;
  }

  private enum Opponent {
    FRIEND,
    BOT,
    LOCAL
  }

  StoredGame open(Player host, NewGameRequest request) {
    Kind kind = Kind.valueOf(Words.parse(Opponent.class, "opponent", request.opponent()).name());
    if (request.level() != null && kind != Kind.BOT) {
      throw ErrorCode.BAD_REQUEST.because("Field \"level\" goes only with the opponent \"bot\".");
    }
    Setup setup = Setups.of(SetupKey.requested(request.mode(), request.size(), request.players()));
    int seat = request.seat() == null ? lots.nextInt(setup.players()) : request.seat();
    if (seat >= setup.players()) {
      throw ErrorCode.BAD_REQUEST.because(
          "Field \"seat\" must be from 0 to " + (setup.players() - 1) + ".");
    }
    Terms terms =
        new Terms(start(setup, request.position()), request.timeControl().orElse(null), false);
    checkRoom(host.id());
    players.catchUp(host);
    Seat other =
        switch (kind) {
          case BOT -> bot(request.level());
          case LOCAL -> Seat.of(host.id());
          default -> Seat.FREE;
        };
    List<Seat> seats = new ArrayList<>(Collections.nCopies(setup.players(), other));
    seats.set(seat, Seat.of(host.id()));
    Instant now = playClock.now();
    Game waiting = Game.waiting(terms, now);
    Game play = other.free() ? waiting : waiting.start(now);
    StoredGame game;
    do {
      String code = other.free() ? TableCode.random() : null;
      game =
          StoredGame.create(
              new Origin(UUID.randomUUID(), kind, false, code, host.id(), clock.now(), null),
              seats,
              play);
    } while (!store.insert(game));
    return game;
  }

  StoredGame join(StoredGame table, Player guest) {
    if (table.seatsOf(guest.id()).isEmpty()) {
      checkRoom(guest.id());
      players.catchUp(guest);
    }
    Instant now = playClock.now();
    return updater.update(
        table.id(),
        now,
        game ->
            Change.to(
                game.players().contains(guest.id()) ? game : seat(game, Seat.of(guest.id()), now)));
  }

  StoredGame addBot(UUID id, UUID player, @Nullable Integer level) {
    Instant now = playClock.now();
    return updater.update(
        id,
        now,
        game -> {
          if (!player.equals(game.origin().host())) {
            throw game.players().contains(player)
                ? ErrorCode.FORBIDDEN.because("Only the host may add a bot.")
                : ErrorCode.NOT_SEATED.error();
          }
          return Change.to(seat(game, bot(level), now));
        });
  }

  private static Seat bot(@Nullable Integer level) {
    return Seat.of(new Level(Objects.requireNonNullElse(level, DEFAULT_LEVEL)));
  }

  private StoredGame seat(StoredGame game, Seat occupant, Instant now) {
    List<Integer> free = game.freeSeats();
    if (free.isEmpty()) {
      throw ErrorCode.TABLE_FULL.error();
    }
    if (game.play().over()) {
      throw ErrorCode.GAME_OVER.because("This table was closed, or has expired.");
    }
    StoredGame seated = game.with(free.get(lots.nextInt(free.size())), occupant);
    return free.size() == 1 ? seated.with(seated.play().start(now)) : seated;
  }

  void checkRoom(UUID player) {
    if (limiter.enabled() && participants.openGamesOf(player).size() >= MAX_OPEN_GAMES) {
      throw ErrorCode.TOO_MANY_GAMES
          .because("You have " + MAX_OPEN_GAMES + " games open: finish or abort one first.")
          .retryAfter(Duration.ofMinutes(1));
    }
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
