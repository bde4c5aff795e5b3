package org.quoridor.platform.api;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Sends long answers a chunk at a time. Each chunk waits its turn as a {@link Costly} request does,
 * and is made only when the last has been sent. So a slow reader holds no thread, and delays
 * nobody.
 */
@Singleton
public class Downloads {
  private static final Logger LOG = Logger.getLogger(Downloads.class);
  private static final Quota QUOTA = new Quota(256, 16, 8);
  private static final Duration RETRY = Duration.ofSeconds(1);

  private final Slots slots = new Slots(QUOTA, "exports", CommonError.UNAVAILABLE);
  private final RequestBulkhead bulkhead;
  private final ScheduledExecutorService workers;

  Downloads(RequestBulkhead bulkhead, ScheduledExecutorService workers) {
    this.bulkhead = bulkhead;
    this.workers = workers;
  }

  /**
   * Writes the chunks as the answer. The result fails only if nothing has been sent, so that the
   * route can still answer with a problem.
   *
   * @param chunks at least one. Its {@code next} may block, and its {@code hasNext} must not
   * @param headers those of a successful answer
   */
  public Uni<Void> send(
      HttpServerRequest request,
      Client client,
      Map<String, String> headers,
      Iterator<String> chunks) {
    slots.take(client);
    Download download = new Download(request, client, headers, chunks);
    download.awaitTurn();
    return Uni.createFrom().completionStage(download.done);
  }

  private final class Download {
    final CompletableFuture<Void> done = new CompletableFuture<>();
    private final HttpServerRequest request;
    private final HttpServerResponse response;
    private final Client client;
    private final Map<String, String> headers;
    private final Iterator<String> chunks;

    Download(
        HttpServerRequest request,
        Client client,
        Map<String, String> headers,
        Iterator<String> chunks) {
      this.request = request;
      this.response = request.response();
      this.client = client;
      this.headers = headers;
      this.chunks = chunks;
    }

    void awaitTurn() {
      var unused =
          bulkhead
              .acquireCostly(client)
              .whenComplete(
                  (permit, refusal) -> {
                    if (permit != null) {
                      workers.execute(() -> sendNext(permit));
                    } else if (response.headWritten() && !response.closed()) {
                      CompletableFuture.delayedExecutor(
                              RETRY.toMillis(), TimeUnit.MILLISECONDS, workers)
                          .execute(this::awaitTurn);
                    } else {
                      fail(refusal);
                    }
                  });
    }

    private void sendNext(RequestBulkhead.Permit permit) {
      try {
        String chunk = chunks.next();
        if (!response.headWritten()) {
          response.setChunked(true).headers().addAll(headers);
        }
        if (chunks.hasNext()) {
          response.write(chunk).onSuccess(sent -> awaitTurn()).onFailure(clientHasLeft -> finish());
        } else {
          response.end(chunk).onComplete(sent -> finish());
        }
      } catch (RuntimeException e) {
        fail(e);
      } finally {
        permit.release();
      }
    }

    private void finish() {
      slots.free(client);
      done.complete(null);
    }

    private void fail(Throwable failure) {
      if (response.closed()) {
        finish();
      } else if (response.headWritten()) {
        // Without the last chunk, the client can tell that the answer was cut short.
        LOG.warnf("An export was cut short: %s", ApiException.from(failure).detail());
        request.connection().close().onComplete(closed -> finish());
      } else {
        slots.free(client);
        done.completeExceptionally(failure);
      }
    }
  }
}
