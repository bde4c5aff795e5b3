package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.platform.db.Repository;

/** Finds accounts for admins, newest first, without reading those that do not match. */
@Singleton
public class AccountSearchRepository extends Repository {
  private static final Cursor NEWEST =
      Cursor.of(Instant.parse("3000-01-01T00:00:00Z"), new UUID(0, 0));

  /** Up to this many prefix matches are sorted. With more, a newest-first scan is quick. */
  private static final int FEW = 2000;

  private static final String NAMED = "name_key >= :from and name_key < :to";
  private static final String AMONG_FEW =
      """
      with named as materialized (select id, status, created_at from accounts where id = any(:ids))
      select id from named where status = any(:statuses) and (created_at, id) < (:afterTime, :afterId)
      order by created_at desc, id desc limit
      """;

  private final AccountRepository accounts;

  AccountSearchRepository(AccountRepository accounts) {
    this.accounts = accounts;
  }

  /** Accounts whose names start with the text. It needs a transaction. */
  public Page<AccountRepository.Account> find(
      String start, Set<Player.Status> statuses, PageRequest page) {
    Cursor after = page.after().orElse(NEWEST);
    String from = NameKey.of(start);
    Map<String, Object> values =
        Map.of(
            "from",
            from,
            "to",
            from + Character.toString(Character.MAX_CODE_POINT),
            "statuses",
            statuses.toArray(Player.Status[]::new),
            "afterTime",
            after.instant(),
            "afterId",
            after.id());
    List<UUID> named =
        from.isEmpty()
            ? List.of()
            : sql.statement(
                    "select id from accounts where " + NAMED + " order by name_key limit " + FEW)
                .bindAll(values)
                .list(UUID.class);
    String query =
        from.isEmpty()
            ? newest("", page)
            : named.size() == FEW ? newest("and " + NAMED, page) : AMONG_FEW + page.rows();
    List<UUID> found = sql.statement(query).bindAll(values).bindIds(named).list(UUID.class);
    List<AccountRepository.Account> rows =
        accounts.list("id in ?1 order by createdAt desc, id desc", found).stream()
            .map(AccountRepository.Account::of)
            .toList();
    return Page.of(rows, page.limit(), last -> Cursor.of(last.createdAt(), last.player().id()));
  }

  /** Merges the newest accounts of each status. The index used also covers the name. */
  private static String newest(String condition, PageRequest page) {
    return """
    select id from unnest(:statuses::text[]) as wanted (status), lateral (
      select created_at, id from accounts where status = wanted.status and (created_at, id) < (:afterTime, :afterId) %1$s
      order by created_at desc, id desc limit %2$d) newest
    order by created_at desc, id desc limit %2$d
    """
        .formatted(condition, page.rows());
  }
}
