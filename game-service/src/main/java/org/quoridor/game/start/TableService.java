package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.GameError;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.EngineErrors;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.domain.TableRules;
import org.quoridor.game.play.EngineHelpGuard;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.player.VisitorNotifier;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.KnownRatingRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;

/** Opens private tables, games against bots and games on one device, and seats those who join. */
@Singleton
class TableService {

  private static final int DEFAULT_LEVEL = 3;

  private final Random random = new SecureRandom();
  private final GameFactory factory;
  private final GameUpdater updater;
  private final KnownRatingRepository ratings;
  private final RematchOfferSweeper offers;
  private final PlayerRepository players;
  private final PlayClock playClock;
  private final EngineHelpGuard guard;
  private final GamePresence presence;
  private final OpenGameLimits limits;
  private final VisitorNotifier visitors;

  TableService(
      GameFactory factory,
      GameUpdater updater,
      PlayerRepository players,
      KnownRatingRepository ratings,
      RematchOfferSweeper offers,
      PlayClock playClock,
      EngineHelpGuard guard,
      GamePresence presence,
      OpenGameLimits limits,
      VisitorNotifier visitors) {
    this.ratings = ratings;
    this.offers = offers;
    this.factory = factory;
    this.updater = updater;
    this.players = players;
    this.playClock = playClock;
    this.guard = guard;
    this.presence = presence;
    this.limits = limits;
    this.visitors = visitors;
  }

  private enum Opponent {
    FRIEND,
    BOT,
    LOCAL
  }

  GameState open(Player host, NewGameRequest request) {
    Source kind =
        Source.valueOf(WireFormat.parse(Opponent.class, "opponent", request.opponent()).name());
    if (request.level() != null && kind != Source.BOT) {
      throw CommonError.BAD_REQUEST.because("Field \"level\" goes only with the opponent \"bot\".");
    }
    Setup setup =
        Setups.of(
            SetupKey.requested(
                    WireFormat.parseNullable(SetupKey.Mode.class, "mode", request.mode()),
                    request.size(),
                    request.players())
                .orElseThrow(GameError.UNKNOWN_SETUP::because));
    int seat = request.seat() == null ? random.nextInt(setup.players()) : request.seat();
    if (seat >= setup.players()) {
      throw CommonError.BAD_REQUEST.because(
          "Field \"seat\" must be from 0 to " + (setup.players() - 1) + ".");
    }
    Position start = start(setup, request.position());
    TimeControl clock = request.timeControl().orElse(null);
    limits.check(host.id(), Setups.pace(clock));
    players.catchUp(host);
    Seat other =
        switch (kind) {
          case BOT -> bot(request.level());
          case LOCAL -> Seat.of(host.id());
          default -> Seat.FREE;
        };
    List<Seat> seats = new ArrayList<>(Collections.nCopies(setup.players(), other));
    seats.set(seat, Seat.of(host.id()));
    return factory.create(
        new GameSpec(
            UUID.randomUUID(),
            kind,
            start,
            clock,
            seats,
            GamePolicy.of(kind, clock, false),
            host.id(),
            null));
  }

  GameState join(GameState table, Player guest) {
    if (table.seatsOf(guest.id()).isEmpty()) {
      limits.check(guest.id(), table.pace());
      players.catchUp(guest);
    }
    PlayTime time = playClock.now();
    if (TableRules.missesHost(table, guest.id(), presence.lastSeen(table, time), time)) {
      visitors.cameToTable(Objects.requireNonNull(table.origin().host()), table.id(), guest);
      throw GameError.HOST_AWAY.because(
          "The host is away, and has been told that you came. Join again when they are back.");
    }
    Seat seat =
        presence.withContact(
            table.id(), ratings.rate(List.of(Seat.of(guest.id())), table.category()).get(0));
    int lot = random.nextInt();
    return fillSeat(table.id(), (game, now) -> TableRules.join(game, seat, lot, now));
  }

  GameState addBot(UUID id, UUID player, @Nullable Integer level) {
    int lot = random.nextInt();
    return fillSeat(
        id,
        (game, now) -> {
          Decision decision = TableRules.addBot(game, player, bot(level), lot, now);
          if (decision instanceof Decision.Changed change) {
            guard.check(player, change.game());
          }
          return decision;
        });
  }

  private GameState fillSeat(UUID id, BiFunction<GameState, PlayTime, Decision> rule) {
    PlayTime now = playClock.now();
    GameUpdater.Result result = updater.update(id, now, game -> rule.apply(game, now));
    if (result.changed()) {
      offers.afterSeating(List.of(result.game()));
    }
    return result.game();
  }

  private static Seat bot(@Nullable Integer level) {
    return Seat.of(new Level(Objects.requireNonNullElse(level, DEFAULT_LEVEL)));
  }

  private static Position start(Setup setup, @Nullable String typed) {
    if (typed == null) {
      return Position.start(setup);
    }
    Position position = PositionNotation.parse(setup, typed).orElseThrow(EngineErrors::of);
    if (position.seatsInTurnOrder().size() < setup.players()) {
      throw GameError.ILLEGAL_POSITION.because("A game starts with every pawn on the board.");
    }
    if (position.winner().isPresent()) {
      throw GameError.ILLEGAL_POSITION.because(
          "A pawn is on its goal, so the game is already over.");
    }
    return position;
  }
}
