package org.quoridor.game.history;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.store.GameFilter;
import org.quoridor.game.store.GameSearch;
import org.quoridor.game.view.GameViews;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;

/** Streams games as NDJSON, a batch at a time. It holds no database connection while it writes. */
@Singleton
class GameExporter {
  private static final int BATCH = 200;

  /** An export holds a worker thread until its client has read it, and moves need those threads. */
  private static final int MAX_AT_ONCE = 16;

  /** Exports render one batch at a time between them, so together they add the load of only one. */
  private final ReentrantLock turn = new ReentrantLock(true);

  private final AtomicInteger running = new AtomicInteger();
  private final GameSearch search;
  private final GameViews views;
  private final ObjectMapper json;

  GameExporter(GameSearch search, GameViews views, ObjectMapper json) {
    this.search = search;
    this.views = views;
    this.json = json;
  }

  StreamingOutput export(GameFilter filter, int limit, Viewer viewer) {
    if (running.get() >= MAX_AT_ONCE) {
      throw CommonError.UNAVAILABLE
          .because("Too many exports are running.")
          .retryAfter(Duration.ofSeconds(10));
    }
    return client -> {
      running.incrementAndGet();
      try {
        write(filter, limit, viewer, client);
      } finally {
        running.decrementAndGet();
      }
    };
  }

  private void write(GameFilter filter, int limit, Viewer viewer, OutputStream out)
      throws IOException {
    Optional<Cursor> after = Optional.empty();
    int left = limit;
    do {
      ByteArrayOutputStream lines = new ByteArrayOutputStream();
      turn.lock();
      try {
        after = render(search.find(filter, after, Math.min(BATCH, left)), viewer, lines);
      } finally {
        turn.unlock();
      }
      lines.writeTo(out);
      left -= BATCH;
    } while (after.isPresent() && left > 0);
  }

  /** Writes a batch, and returns where the next starts if there may be one. */
  private Optional<Cursor> render(List<GameState> batch, Viewer viewer, OutputStream out)
      throws IOException {
    views.preloadPlayers(batch);
    for (GameState game : batch) {

      out.write(json.writeValueAsBytes(views.game(game, viewer, PresenceSnapshot.NOBODY)));
      out.write('\n');
    }
    return batch.size() < BATCH
        ? Optional.empty()
        : Optional.of(GameSearch.cursorAfter(batch.get(BATCH - 1)));
  }
}
