package org.quoridor.game.history;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.common.api.Page;
import org.quoridor.common.api.PageRequest;
import org.quoridor.common.players.NameKey;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.game.store.GameSearch;
import org.quoridor.game.store.StoredGame;

/** Decides whose games a caller may list: anyone's from the queue, and all of their own. */
@Singleton
public class History {
  /** A name that is unknown here has no games. It may be so new that its event is on its way. */
  private static final UUID NOBODY = new UUID(0, 0);

  private final GameSearch search;
  private final PlayerDirectory players;

  History(GameSearch search, PlayerDirectory players) {
    this.search = search;
    this.players = players;
  }

  /** With {@code everything}, for admins, private games are found whoever played them. */
  public GameSearch.Filter filter(GameQuery query, Optional<Player> caller, boolean everything) {
    String name = query.player();
    if (name == null) {
      return query.filter(null, everything);
    }
    Optional<Player> own = caller.filter(it -> NameKey.of(it.username()).equals(NameKey.of(name)));
    UUID player = own.or(() -> players.named(name)).map(Player::id).orElse(NOBODY);
    return query.filter(player, everything || own.isPresent());
  }

  public Page<StoredGame> page(GameSearch.Filter filter, PageRequest page) {
    return Page.of(
        search.find(filter, page.after(), page.rows()), page.limit(), GameSearch::cursorAfter);
  }
}
