package org.quoridor.platform.jobs;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.scheduler.FailedExecution;
import io.quarkus.scheduler.ScheduledExecution;
import io.quarkus.scheduler.SkippedExecution;
import io.quarkus.scheduler.SuccessfulExecution;
import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.jboss.logging.Logger;
import org.quoridor.platform.db.DatabaseErrors;

/**
 * Counts and logs the failures of background jobs, scheduled ones included. Liveness fails once a
 * job is stuck, or has thrown an {@link Error}, which may leave any state behind.
 */
@Liveness
@Singleton
public class JobMonitor implements AsyncHealthCheck {
  /** Every timeout that a job can wait on is far shorter than this. */
  static final Duration STUCK_AFTER = Duration.ofMinutes(5);

  private static final Logger LOG = Logger.getLogger(JobMonitor.class);

  private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();
  private final Map<String, Job> scheduled = new ConcurrentHashMap<>();
  private final MeterRegistry metrics;
  private volatile boolean logging = true;

  JobMonitor(MeterRegistry metrics) {
    this.metrics = metrics;
  }

  /** The state of one job, whose runs do not overlap. */
  final class Job {
    private final String name;
    private final Counter failures;
    private volatile long startedAt;
    private volatile boolean running;
    private volatile boolean failing;
    private volatile boolean threwError;

    private Job(String name) {
      this.name = name;
      failures = metrics.counter("quoridor.job.failures", "task", name);
    }

    /** Runs a round. Empty if it failed. */
    Optional<Loop.Due> run(Loop loop) {
      started();
      try {
        Loop.Due due = loop.round();
        succeeded();
        return Optional.of(due);
      } catch (RuntimeException | Error e) {
        failed(e);
        return Optional.empty();
      }
    }

    private void started() {
      if (!running) {
        startedAt = System.nanoTime();
        running = true;
      }
    }

    private void succeeded() {
      running = false;
      failing = false;
    }

    void failed(Throwable failure) {
      failures.increment();
      if (failure instanceof Error) {
        threwError = true;
      }
      if (logging && !failing && !DatabaseErrors.isTransient(failure)) {
        LOG.errorf(failure, "The job %s failed", name);
      }
      running = false;
      failing = true;
    }
  }

  Job job(String name) {
    Job job = new Job(name);
    jobs.add(job);
    return job;
  }

  /** The scheduler reports no starts, but a skipped run means that the last is still running. */
  void on(@Observes SkippedExecution run) {
    jobOf(run.getExecution()).started();
  }

  void on(@Observes SuccessfulExecution run) {
    jobOf(run.getExecution()).succeeded();
  }

  void on(@Observes FailedExecution run) {
    Throwable failure = run.getException();
    jobOf(run.getExecution())
        .failed(
            failure instanceof CompletionException
                ? Objects.requireNonNull(failure.getCause())
                : failure);
  }

  private Job jobOf(ScheduledExecution run) {
    return scheduled.computeIfAbsent(run.getTrigger().getId(), this::job);
  }

  void stopLogging() {
    logging = false;
  }

  /** The names of the jobs that are stuck or have thrown an Error. */
  List<String> broken(long nanoTime) {
    return jobs.stream()
        .filter(
            job ->
                job.threwError || (job.running && nanoTime - job.startedAt > STUCK_AFTER.toNanos()))
        .map(job -> job.name)
        .toList();
  }

  @Override
  public Uni<HealthCheckResponse> call() {
    List<String> broken = broken(System.nanoTime());
    return Uni.createFrom()
        .item(
            HealthCheckResponse.named("background-jobs")
                .status(broken.isEmpty())
                .withData("broken", String.join(", ", broken))
                .build());
  }
}
