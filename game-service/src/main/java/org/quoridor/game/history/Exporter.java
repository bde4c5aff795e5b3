package org.quoridor.game.history;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import org.quoridor.common.api.Cursor;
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

  /** An export keeps a thread for as long as its reader takes, and moves need those threads. */
  private static final int MAX_AT_ONCE = 16;

  /**
   * Exports take turns at the database and the processor, so that together they cost no more than
   * one.
   */
  private final ReentrantLock turn = new ReentrantLock(true);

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
        write(filter, viewer, client);
      } finally {
        running.decrementAndGet();
      }
    };
  }

  private void write(GameSearch.Filter filter, Viewer viewer, OutputStream out) throws IOException {
    Optional<Cursor> after = Optional.empty();
    do {
      ByteArrayOutputStream lines = new ByteArrayOutputStream();
      turn.lock();
      try {
        after = render(search.find(filter, after, BATCH), viewer, lines);
      } finally {
        turn.unlock();
      }
      lines.writeTo(out);
    } while (after.isPresent());
  }

  /** Writes a batch, and returns where the next starts if there may be one. */
  private Optional<Cursor> render(List<StoredGame> batch, Viewer viewer, OutputStream out)
      throws IOException {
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
    return batch.size() < BATCH
        ? Optional.empty()
        : Optional.of(GameSearch.cursorAfter(batch.get(BATCH - 1)));
  }
}
