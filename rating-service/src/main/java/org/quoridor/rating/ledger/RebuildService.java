package org.quoridor.rating.ledger;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;

/** Accepts requests to recompute all ratings from the ledger, and reports their progress. */
@Singleton
public class RebuildService {

  private final PlayerRepository players;
  private final ObjectMapper json;
  private final Transactions transactions;
  private final ServerClock clock;
  private final AdvisoryLocks locks;
  private final RebuildRepository repository;

  RebuildService(
      PlayerRepository players,
      ObjectMapper json,
      Transactions transactions,
      ServerClock clock,
      AdvisoryLocks locks,
      RebuildRepository repository) {
    this.players = players;
    this.json = json;
    this.transactions = transactions;
    this.clock = clock;
    this.locks = locks;
    this.repository = repository;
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
  public record RatingDifference(
      String username,
      @Schema(enumeration = {"live", "small", "daily"}) String category,
      long stored,
      long rebuilt) {}

  /** Requests a rebuild, or returns the running one that has the same {@code apply}. */
  @Transactional
  public Rebuild request(boolean apply) {
    locks.lock("rebuild-requests");
    RebuildEntity job = repository.running(apply);
    if (job == null) {
      job = new RebuildEntity();
      job.apply = apply;
      job.status = RebuildEntity.Status.RUNNING;
      job.requestedAt = clock.now();
      job.leasedUntil = Instant.EPOCH;
      repository.persist(job);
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
                    .flatMap(text -> repository.findByIdOptional(Long.parseLong(text)))
                    .map(this::view))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("No rebuild has this id."));
  }

  public Page<Rebuild> newestFirst(PageRequest page) {
    return transactions.call(
        () ->
            Page.of(repository.newestFirst(page), page.limit(), last -> Cursor.of(last.id))
                .map(this::view));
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
    RebuildRun.Outcome outcome =
        Uncheck.get(() -> json.readValue(stored, RebuildRun.Outcome.class));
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
                        WireFormat.of(it.category()),
                        Math.round(it.stored()),
                        Math.round(it.rebuilt())))
            .toList());
  }
}
