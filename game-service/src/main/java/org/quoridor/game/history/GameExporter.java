package org.quoridor.game.history;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.store.GameFilter;
import org.quoridor.game.store.GameSearchRepository;
import org.quoridor.game.view.GameViews;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.Cursor;

/** Writes games as NDJSON, a batch at a time. */
@Singleton
class GameExporter {
  private static final int FEWEST_GAMES = 5;
  private static final int MOST_GAMES = 100;

  /**
   * A batch is sized by the games of the last to have about this many plies, so that each is quick.
   */
  private static final int PLIES_PER_BATCH = 4000;

  private final GameSearchRepository search;
  private final GameViews views;
  private final ObjectMapper json;

  GameExporter(GameSearchRepository search, GameViews views, ObjectMapper json) {
    this.search = search;
    this.views = views;
    this.json = json;
  }

  /** The lines of each batch. Only {@code next} reads the database. */
  Iterator<String> batches(GameFilter filter, int limit, Viewer viewer) {
    return new Iterator<>() {
      private Optional<Cursor> after = Optional.empty();
      private int left = limit;
      private int size = FEWEST_GAMES;

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public String next() {
        List<GameState> batch = search.find(filter, after, Math.min(size, left));
        left = batch.size() < size ? 0 : left - size;
        if (left > 0) {
          after = Optional.of(GameSearchRepository.cursorAfter(batch.get(size - 1)));
          int plies = batch.stream().mapToInt(GameState::ply).sum();
          size = Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, size * PLIES_PER_BATCH / (plies + 1)));
        }
        return lines(batch, viewer);
      }
    };
  }

  private String lines(List<GameState> batch, Viewer viewer) {
    views.preloadPlayers(batch);
    return batch.stream()
        .map(
            game ->
                Uncheck.get(
                        () ->
                            json.writeValueAsString(
                                views.game(game, viewer, PresenceSnapshot.NOBODY)))
                    + "\n")
        .collect(Collectors.joining());
  }
}
