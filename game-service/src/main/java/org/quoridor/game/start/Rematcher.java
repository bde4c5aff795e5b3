package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.util.UUID;
import org.quoridor.contracts.Player;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.RematchRules;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.Transactions;

/** Handles rematch offers. The transaction that stores the last one creates the rematch. */
@Singleton
class Rematcher {
  private final GameUpdater updater;
  private final GameFactory factory;
  private final TableService tables;
  private final PlayerDirectory players;
  private final Transactions transactions;
  private final PlayClock clock;

  Rematcher(
      GameUpdater updater,
      GameFactory factory,
      TableService tables,
      PlayerDirectory players,
      Transactions transactions,
      PlayClock clock) {
    this.updater = updater;
    this.factory = factory;
    this.tables = tables;
    this.players = players;
    this.transactions = transactions;
    this.clock = clock;
  }

  GameState offer(UUID id, UUID player) {
    UUID nextId = UUID.randomUUID();
    PlayTime now = clock.now();
    return transactions.call(
        () -> {
          GameUpdater.Result result =
              updater.update(id, now, game -> RematchRules.offer(game, player, nextId));
          if (result.changed()) {
            checkPlayers(result.game(), player);
          }
          if (nextId.equals(result.game().postGame().rematchGameId())) {
            factory.create(RematchRules.spec(result.game(), nextId));
          }
          return result.game();
        });
  }

  GameState withdraw(UUID id, UUID player) {
    return updater.update(id, clock.now(), game -> RematchRules.withdraw(game, player)).game();
  }

  /** Throwing here rolls back the offer. */
  private void checkPlayers(GameState game, UUID offerer) {
    if (game.players().stream().anyMatch(it -> players.get(it).status() != Player.Status.ACTIVE)) {
      throw CommonError.WRONG_STATE.because("A player of this game can no longer play.");
    }
    tables.checkOpenGameLimit(offerer);
  }
}
