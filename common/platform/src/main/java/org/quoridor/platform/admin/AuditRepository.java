package org.quoridor.platform.admin;

import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.QueryParameters;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.Repository;

/** Records this service's admin actions, each in the same transaction as the action. */
@Singleton
public class AuditRepository extends Repository implements PanacheRepository<AuditEntity> {
  private final Caller caller;
  private final PlayerRepository players;

  AuditRepository(Caller caller, PlayerRepository players) {
    this.players = players;
    this.caller = caller;
  }

  /** One action. The subject is the id of a game, a player or an event. */
  public record AuditEntry(
      Instant at,
      String adminId,
      String admin,
      String action,
      String subject,
      String detail,
      @Schema(description = "The usernames of those whom it concerned.") List<String> players,
      @Schema(description = "Lists the entries that are older than this one.") String cursor) {}

  /** Records an action of the current caller. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void record(String action, Object subject, String detail) {
    record(action, subject, detail, List.of());
  }

  /** Records an action of the current caller that concerns these players. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void record(String action, Object subject, String detail, List<UUID> concerned) {
    AuditEntity entry = new AuditEntity();
    entry.at = clock.now();
    entry.adminId = caller.player().id();
    entry.admin = caller.player().username();
    entry.action = action;
    entry.subject = subject.toString();
    entry.detail = detail;
    entry.players = concerned.toArray(UUID[]::new);
    persist(entry);
  }

  @Transactional
  Page<AuditEntry> newestFirst(AuditQuery query, PageRequest page) {
    StringBuilder where = new StringBuilder("id < :below");
    Map<String, Object> values = new HashMap<>(Map.of("below", page.below()));
    if (!query.admin().isEmpty()) {
      where.append(" and admin_id = any(:admins)");
      values.put("admins", idsOf(query.admin()));
    }
    if (!query.player().isEmpty()) {
      where.append(" and players && :players");
      values.put("players", idsOf(query.player()));
    }
    if (query.since() != null) {
      where.append(" and at >= :since");
      values.put("since", QueryParameters.instant("since", query.since()));
    }
    if (query.until() != null) {
      where.append(" and at < :until");
      values.put("until", QueryParameters.instant("until", query.until()));
    }
    List<Long> ids =
        sql.statement(
                "select id from audit_log where "
                    + where
                    + " order by id desc limit "
                    + page.rows())
            .bindAll(values)
            .list(Long.class);
    List<AuditEntity> rows = list("id in ?1 order by id desc", ids);
    Map<UUID, Player> names =
        players.getAll(rows.stream().flatMap(row -> Stream.of(row.players)).toList());
    return Page.of(rows, page.limit(), last -> Cursor.of(last.id))
        .map(
            row ->
                new AuditEntry(
                    row.at,
                    row.adminId.toString(),
                    row.admin,
                    row.action,
                    row.subject,
                    row.detail,
                    Stream.of(row.players)
                        .map(id -> Objects.requireNonNull(names.get(id)).username())
                        .toList(),
                    Cursor.of(row.id).toString()));
  }

  /** The details of a rename hold the player's names. */
  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      sql.statement("update audit_log set detail = '' where action = 'rename' and players && :ids")
          .bindIds(List.of(event.player().id()))
          .run();
    }
  }

  /** An erased player is found by id alone. */
  private UUID[] idsOf(List<String> namesOrIds) {
    return Stream.concat(
            namesOrIds.stream().flatMap(text -> WireFormat.id(text.strip()).stream()),
            players.allNamed(namesOrIds).stream().map(Player::id))
        .toArray(UUID[]::new);
  }
}
