package org.quoridor.game.history;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.Player;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.store.GameSearch;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.platform.auth.PlayerDirectory;

/** Decides which games a caller may list: anyone's queue games, and all of their own. */
@Singleton
public class GameListService {
  /** Matches no games. Used for an unknown name, whose PlayerChanged may not have arrived yet. */
  private static final UUID NOBODY = new UUID(0, 0);

  private final GameSearch search;
  private final PlayerDirectory players;

  GameListService(GameSearch search, PlayerDirectory players) {
    this.search = search;
    this.players = players;
  }

  /** With {@code everything}, for admins, private games are included too. */
  public GameSearch.Filter filter(GameQuery query, Optional<Player> caller, boolean everything) {
    String name = query.player();
    if (name == null) {
      return query.filter(null, everything);
    }
    Optional<Player> own = caller.filter(it -> NameKey.of(it.username()).equals(NameKey.of(name)));
    UUID player = own.or(() -> players.named(name)).map(Player::id).orElse(NOBODY);
    return query.filter(player, everything || own.isPresent());
  }

  public Page<GameState> page(GameSearch.Filter filter, PageRequest page) {
    return Page.of(
        search.find(filter, page.after(), page.rows()), page.limit(), GameSearch::cursorAfter);
  }
}
