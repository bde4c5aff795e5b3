package org.quoridor.game.history;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.engine.game.Ply;
import org.quoridor.game.presence.Attendance;
import org.quoridor.game.store.GameSearch;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.GameView;
import org.quoridor.game.view.Viewer;
import org.quoridor.game.view.Views;

/** Streams games as NDJSON. It holds one batch at a time, and no connection while it writes. */
@Singleton
class Exporter {
  private static final int BATCH = 200;
  private static final int BUFFER_BYTES = 32 * 1024;

  /** An export keeps a thread for as long as its reader takes, and moves need those threads. */
  private static final int MAX_AT_ONCE = 16;

  private final AtomicInteger running = new AtomicInteger();
  private final GameSearch search;
  private final Views views;
  private final ObjectMapper json;

  Exporter(GameSearch search, Views views, ObjectMapper json) {
    this.search = search;
    this.views = views;
    this.json = json;
  }

  record Line(@JsonUnwrapped GameView game, List<Long> moveClocksMs) {}

  StreamingOutput export(GameSearch.Filter filter, Viewer viewer) {
    if (running.get() >= MAX_AT_ONCE) {
      throw ErrorCode.UNAVAILABLE
          .because("Too many exports are running.")
          .retryAfter(Duration.ofSeconds(10));
    }
    return client -> {
      running.incrementAndGet();
      try {
        OutputStream out = new BufferedOutputStream(client, BUFFER_BYTES);
        write(filter, viewer, out);
        out.flush();
      } finally {
        running.decrementAndGet();
      }
    };
  }

  private void write(GameSearch.Filter filter, Viewer viewer, OutputStream out) throws IOException {
    List<StoredGame> batch = search.find(filter, Optional.empty(), BATCH);
    while (!batch.isEmpty()) {
      views.prepare(batch);
      for (StoredGame game : batch) {
        List<Long> clocks =
            game.play().plies().stream()
                .map(Ply::clock)
                .filter(Objects::nonNull)
                .map(Duration::toMillis)
                .toList();
        out.write(
            json.writeValueAsBytes(new Line(views.game(game, viewer, Attendance.NOBODY), clocks)));
        out.write('\n');
      }
      batch =
          search.find(
              filter, Optional.of(GameSearch.cursorAfter(batch.get(batch.size() - 1))), BATCH);
    }
  }
}
