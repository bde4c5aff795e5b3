package org.quoridor.platform.site;

import io.quarkus.runtime.StartupEvent;
import io.vertx.core.json.Json;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** This service's copy of the site's settings. Every replica sees a change within two seconds. */
@Singleton
public class SiteRepository extends Repository {
  private static final LoopTiming POLL =
      LoopTiming.every(Duration.ofMillis(500)).whenIdle(Duration.ofMillis(1500));

  private final AtomicReference<SiteSettings> cached = new AtomicReference<>(SiteSettings.DEFAULT);
  private final Transactions transactions;

  SiteRepository(Transactions transactions) {
    this.transactions = transactions;
  }

  /** The first read is before any request, so that a closed site is never open while it starts. */
  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    refresh();
    jobs.start("site-changes", POLL, Loop.of(this::refresh));
  }

  /** It never blocks. */
  public SiteSettings current() {
    return cached.getAcquire();
  }

  public SiteSettings stored() {
    return newerThan(0).orElse(SiteSettings.DEFAULT);
  }

  void on(@Observes Event.SiteChanged event) {
    sql.statement(
            """
            insert into site as stored values (true, :revision, :settings)
            on conflict (single) do update set revision = :revision, settings = :settings where stored.revision < :revision
            """)
        .bind("revision", event.site().revision())
        .bind("settings", Json.encode(event.site()))
        .run();
    transactions.afterCommit(() -> remember(event.site()));
  }

  private void refresh() {
    newerThan(current().revision()).ifPresent(this::remember);
  }

  private Optional<SiteSettings> newerThan(int revision) {
    return sql.statement("select settings from site where revision > :revision")
        .bind("revision", revision)
        .first(String.class)
        .map(json -> Json.decodeValue(json, SiteSettings.class));
  }

  private void remember(SiteSettings site) {
    cached.updateAndGet(known -> known.revision() < site.revision() ? site : known);
  }
}
