package org.quoridor.platform.admin;

import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.db.ServerClock;

/** Records this service's admin actions, each in the same transaction as the action. */
@Singleton
public class AuditLog implements PanacheRepository<AuditEntity> {
  private final Caller caller;
  private final ServerClock clock;

  AuditLog(Caller caller, ServerClock clock) {
    this.caller = caller;
    this.clock = clock;
  }

  /** One action. The subject is the id of a game, a player or an event. */
  public record AuditEntry(
      Instant at, String adminId, String admin, String action, String subject, String detail) {}

  /** Records an action of the current caller. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void record(String action, Object subject, String detail) {
    AuditEntity entry = new AuditEntity();
    entry.at = clock.now();
    entry.adminId = caller.player().id();
    entry.admin = caller.player().username();
    entry.action = action;
    entry.subject = subject.toString();
    entry.detail = detail;
    persist(entry);
  }

  Page<AuditEntry> newestFirst(PageRequest page) {
    List<AuditEntity> rows =
        find("id < ?1 order by id desc", page.below()).range(0, page.limit()).list();
    return Page.of(rows, page.limit(), last -> Cursor.of(last.id))
        .map(
            row ->
                new AuditEntry(
                    row.at,
                    row.adminId.toString(),
                    row.admin,
                    row.action,
                    row.subject,
                    row.detail));
  }
}
