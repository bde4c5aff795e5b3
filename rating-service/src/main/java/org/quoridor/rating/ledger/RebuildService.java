package org.quoridor.rating.ledger;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;

/** Accepts requests to recompute all ratings from the ledger, and reports their progress. */
@Singleton
public class RebuildService implements PanacheRepository<RebuildEntity> {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

  private final PlayerDirectory players;
  private final ObjectMapper json;
  private final Transactions transactions;
  private final Sql sql;
  private final ServerClock clock;

  RebuildService(
      PlayerDirectory players,
      ObjectMapper json,
      Transactions transactions,
      Sql sql,
      ServerClock clock) {
    this.players = players;
    this.json = json;
    this.transactions = transactions;
    this.sql = sql;
    this.clock = clock;
  }

  /** A rebuild of the ratings, which runs in the background. */
  public record Rebuild(
      String id,
      boolean apply,
      @Schema(enumeration = {"running", "done", "failed"}) String status,
      @Schema(description = "It starts again from 0 after a restart of its service.")
          int percentDone,
      Instant requestedAt,
      @Schema(nullable = true) @Nullable Instant endedAt,
      @Schema(nullable = true, description = "Once it is done.") @Nullable RebuildReport report,
      @Schema(nullable = true, description = "If it has failed.") @Nullable String error) {}

  /** What a rebuild changes. */
  public record RebuildReport(
      boolean applied,
      int players,
      @Schema(description = "Players whose rating, deviation or record differs at all.")
          int changed,
      @Schema(description = "The 100 largest.") List<RatingDifference> differences) {}

  /** One player's rating as it is stored, and as the ledger gives it. */
  public record RatingDifference(String username, long stored, long rebuilt) {}

  /** Requests a rebuild, or returns the running one that has the same {@code apply}. */
  @Transactional
  public Rebuild request(boolean apply) {
    sql.lock("rebuild-requests");
    RebuildEntity job =
        find("apply = ?1 and status = ?2", apply, RebuildEntity.Status.RUNNING).firstResult();
    if (job == null) {
      job = new RebuildEntity();
      job.apply = apply;
      job.status = RebuildEntity.Status.RUNNING;
      job.requestedAt = clock.now();
      job.leasedUntil = Instant.EPOCH;
      persist(job);
    }
    return view(job);
  }

  /** The rebuild with this id, or 404. */
  public Rebuild get(String id) {
    return transactions
        .call(
            () ->
                Optional.of(id)
                    .filter(text -> text.matches("\\d{1,18}"))
                    .flatMap(text -> findByIdOptional(Long.parseLong(text)))
                    .map(this::view))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("No rebuild has this id."));
  }

  public Page<Rebuild> newestFirst(PageRequest page) {
    return transactions.call(
        () ->
            Page.of(
                    find("id < ?1 order by id desc", page.below()).range(0, page.limit()).list(),
                    page.limit(),
                    last -> Cursor.of(last.id))
                .map(this::view));
  }

  /** Waits for a rebuild to end, on whichever replica it runs. */
  public RebuildReport awaitReport(Rebuild requested) {
    Rebuild rebuild = requested;
    while (rebuild.endedAt() == null) {
      LockSupport.parkNanos(POLL_INTERVAL.toNanos());
      rebuild = get(rebuild.id());
    }
    RebuildReport report = rebuild.report();
    if (report == null) {
      throw CommonError.INTERNAL_ERROR.because("The rebuild failed: " + rebuild.error());
    }
    return report;
  }

  private Rebuild view(RebuildEntity job) {
    int percent =
        job.status == RebuildEntity.Status.DONE
            ? 100
            : (int) Math.min(99, 100 * job.done / Math.max(1, job.total));
    return new Rebuild(
        String.valueOf(job.id),
        job.apply,
        WireFormat.of(job.status),
        percent,
        job.requestedAt,
        job.endedAt,
        job.outcome == null ? null : report(job.apply, job.outcome),
        job.error);
  }

  private RebuildReport report(boolean applied, String stored) {
    RebuildRun.Outcome outcome;
    try {
      outcome = json.readValue(stored, RebuildRun.Outcome.class);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
    // One query for all the names.
    players.getAll(outcome.largest().stream().map(RebuildRun.Difference::player).toList());
    return new RebuildReport(
        applied,
        outcome.players(),
        outcome.changed(),
        outcome.largest().stream()
            .map(
                it ->
                    new RatingDifference(
                        players.get(it.player()).username(),
                        Math.round(it.stored()),
                        Math.round(it.rebuilt())))
            .toList());
  }
}
