package org.quoridor.game.table;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Terms;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.Kind;
import org.quoridor.game.store.Origin;
import org.quoridor.game.store.Seat;
import org.quoridor.game.store.StoredGame;

/** Collects offers to play again, and starts one new game when every seat has made one. */
@Singleton
class Rematcher {
  private final GameUpdater updater;
  private final GameStore store;
  private final Tables tables;
  private final PlayerDirectory players;
  private final Transactions transactions;
  private final ServerClock clock;
  private final PlayClock playClock;

  Rematcher(
      GameUpdater updater,
      GameStore store,
      Tables tables,
      PlayerDirectory players,
      Transactions transactions,
      ServerClock clock,
      PlayClock playClock) {
    this.updater = updater;
    this.store = store;
    this.tables = tables;
    this.players = players;
    this.transactions = transactions;
    this.clock = clock;
    this.playClock = playClock;
  }

  StoredGame offer(UUID id, UUID player) {
    UUID nextId = UUID.randomUUID();
    Instant now = playClock.now();
    return transactions.call(
        () -> {
          StoredGame game = updater.update(id, now, it -> Change.to(withOffer(it, player, nextId)));
          if (nextId.equals(game.aftermath().rematchGameId())) {
            store.insert(rematch(game, nextId, now));
          }
          return game;
        });
  }

  /** One who has offered takes back their own offer; anyone else turns down all of them. */
  StoredGame withdraw(UUID id, UUID player) {
    return updater.update(
        id,
        playClock.now(),
        game -> {
          int seat = seatAfterTheEnd(game, player);
          List<Integer> offers = game.aftermath().rematchOffers();
          if (offers.isEmpty() || game.aftermath().rematchGameId() != null) {
            return Change.to(game);
          }
          if (!offers.contains(seat)) {
            return Change.to(game.with(game.aftermath().withRematchDeclined(seat)));
          }
          List<Integer> kept = offers.stream().filter(other -> other != seat).toList();
          return Change.to(game.with(game.aftermath().withRematch(kept, null)));
        });
  }

  private StoredGame withOffer(StoredGame game, UUID player, UUID nextId) {
    List<Integer> earlier = game.aftermath().rematchOffers();
    if (earlier.contains(seatAfterTheEnd(game, player))) {
      return game;
    }
    if (game.players().stream().anyMatch(it -> players.get(it).status() != Player.Status.ACTIVE)) {
      throw ErrorCode.WRONG_STATE.because("A player of this game can no longer play.");
    }
    tables.checkRoom(player);
    List<Integer> offers =
        Stream.concat(earlier.stream(), game.seatsOf(player).stream()).sorted().toList();
    // A bot is always willing.
    boolean agreed =
        game.seatNumbers()
            .allMatch(seat -> offers.contains(seat) || game.seats().get(seat).bot() != null);
    return game.with(game.aftermath().withRematch(offers, agreed ? nextId : null));
  }

  private static int seatAfterTheEnd(StoredGame game, UUID player) {
    int seat = GameUpdater.seatOf(player, game);
    if (!game.play().started()) {
      throw ErrorCode.NOT_STARTED.because("This game never started.");
    }
    if (!game.play().over()) {
      throw ErrorCode.GAME_NOT_OVER.error();
    }
    return seat;
  }

  /** A fresh board and the same clock. Everyone moves up a seat, and the first goes last. */
  private StoredGame rematch(StoredGame game, UUID id, Instant now) {
    List<Seat> seats = new ArrayList<>(game.seats().stream().map(Seat::refreshed).toList());
    Collections.rotate(seats, -1);
    Terms terms = game.play().terms();
    Terms again = new Terms(Position.start(terms.start().setup()), terms.timeControl(), false);
    Kind kind = game.origin().kind() == Kind.QUEUE ? Kind.FRIEND : game.origin().kind();
    return StoredGame.create(
        new Origin(id, kind, false, null, game.origin().host(), clock.now(), null),
        seats,
        Game.waiting(again, now).start(now));
  }
}
