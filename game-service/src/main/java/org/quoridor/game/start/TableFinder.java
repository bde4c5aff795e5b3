package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.game.GameLimit;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.RateLimiter;

/** Finds a table by its code, and limits wrong guesses. */
@Singleton
public class TableFinder {
  private final GameRepository games;
  private final RateLimiter limiter;

  TableFinder(GameRepository games, RateLimiter limiter) {
    this.games = games;
    this.limiter = limiter;
  }

  /** The table, or 404. */
  public GameState find(String typed, Optional<UUID> player, String address) {
    player.ifPresent(id -> limiter.consume(GameLimit.WRONG_CODES_BY_PLAYER, id));
    limiter.consume(GameLimit.WRONG_CODES_BY_ADDRESS, address);
    GameState table =
        games
            .withCode(TableCode.parse(typed))
            .orElseThrow(() -> CommonError.NOT_FOUND.because("No table has this code."));
    player.ifPresent(id -> limiter.refund(GameLimit.WRONG_CODES_BY_PLAYER, id));
    limiter.refund(GameLimit.WRONG_CODES_BY_ADDRESS, address);
    return table;
  }
}
