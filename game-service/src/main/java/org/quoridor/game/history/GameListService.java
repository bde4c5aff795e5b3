package org.quoridor.game.history;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Mode;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.store.GameFilter;
import org.quoridor.game.store.GameSearchRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.QueryParameters;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.platform.auth.PlayerRepository;

/**
 * Decides which games a caller may list: anyone's queue games and rated games, and all of their
 * own.
 */
@Singleton
public class GameListService {
  /** Matches no games. Used for an unknown name, whose PlayerChanged may not have arrived yet. */
  private static final UUID NOBODY = new UUID(0, 0);

  private static final int MAX_NAMES = 5;

  private final GameSearchRepository search;
  private final PlayerRepository players;

  GameListService(GameSearchRepository search, PlayerRepository players) {
    this.search = search;
    this.players = players;
  }

  /** With {@code everything}, for admins, private games are included too. */
  public GameFilter filter(GameQuery query, Optional<Player> caller, boolean everything) {
    Set<UUID> seated = ids("player", query.player(), caller);
    Set<UUID> opponents = ids("opponent", query.opponent(), caller);
    Set<UUID> winners = ids("winner", query.winner(), caller);
    if (seated.isEmpty() && (!opponents.isEmpty() || !query.result().isEmpty())) {
      seated =
          Set.of(
              caller
                  .orElseThrow(
                      () ->
                          CommonError.BAD_REQUEST.because(
                              "Parameters \"opponent\" and \"result\" need \"player\", or a"
                                  + " token."))
                  .id());
    }
    return new GameFilter(
        seated.isEmpty() ? winners : seated,
        opponents,
        winners,
        WireFormat.parseAll(GameFilter.Result.class, "result", query.result()),
        WireFormat.parseAll(Status.class, "status", query.status()),
        WireFormat.parseAll(Mode.class, "mode", query.mode()),
        Set.copyOf(query.size()),
        Set.copyOf(query.players()),
        Set.copyOf(query.rated()),
        times("since", query.since()).min(Comparator.naturalOrder()).orElse(Instant.EPOCH),
        times("until", query.until()).max(Comparator.naturalOrder()).orElse(GameFilter.END_OF_TIME),
        caller.map(Player::id).orElse(null),
        everything);
  }

  public Page<GameState> page(GameFilter filter, PageRequest page) {
    return Page.of(
        search.find(filter, page.after(), page.rows()),
        page.limit(),
        GameSearchRepository::cursorAfter);
  }

  UUID idOf(String nameOrId, Optional<Player> caller) {
    return caller
        .filter(it -> NameKey.of(it.username()).equals(NameKey.of(nameOrId)))
        .or(() -> players.named(nameOrId))
        .map(Player::id)
        .orElse(NOBODY);
  }

  private Set<UUID> ids(String parameter, List<String> names, Optional<Player> caller) {
    if (names.size() > MAX_NAMES) {
      throw CommonError.BAD_REQUEST.because(
          "Parameter \"%s\" can be given at most %d times.".formatted(parameter, MAX_NAMES));
    }
    return names.stream().map(name -> idOf(name, caller)).collect(Collectors.toSet());
  }

  private static Stream<Instant> times(String parameter, List<String> texts) {
    return texts.stream().map(text -> QueryParameters.instant(parameter, text));
  }
}
