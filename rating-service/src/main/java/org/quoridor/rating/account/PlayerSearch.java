package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.NameKey;
import org.quoridor.platform.db.Sql;

/**
 * Finds registered players by any part of a name: first the names that start with it, then the
 * rest.
 */
@Singleton
public class PlayerSearch {
  private static final long STARTS = 0;
  private static final long CONTAINS = 1;

  private static final String NAMES =
      """
      select id from accounts where password_hash is not null and %s
        and name_key > coalesce((select name_key from accounts where id = ?), '')
      order by name_key limit ?
      """;

  /**
   * A common part fills a page from the next few names. The index of parts would first read all its
   * matches.
   */
  private static final String AMONG_THE_NEXT =
      """
      select id from (
        select id, name_key, password_hash from accounts
        where name_key > coalesce((select name_key from accounts where id = ?), '') order by name_key limit 5000) next
      where password_hash is not null and strpos(name_key, ?) > 1 order by name_key limit ?
      """;

  private final AccountRepository accounts;
  private final Sql sql;

  PlayerSearch(AccountRepository accounts, Sql sql) {
    this.accounts = accounts;
    this.sql = sql;
  }

  /** It needs a transaction. */
  public Page<Player> find(String typed, PageRequest page) {
    String part = NameKey.of(typed);
    if (part.isEmpty()) {
      throw CommonError.BAD_REQUEST.because("Parameter \"q\" must hold a part of a name.");
    }
    Cursor top = Cursor.of(STARTS);
    Cursor after = page.after().orElse(top);
    // The best plan depends on how common the part is.
    sql.run("set local plan_cache_mode = force_custom_plan");
    List<Cursor> found = new ArrayList<>();
    if (after.key() == STARTS) {
      found.addAll(
          sql.list(
              NAMES.formatted("name_key >= ? and name_key < ?"),
              row -> new Cursor(STARTS, Sql.id(row, "id")),
              part,
              part + Character.toString(Character.MAX_CODE_POINT),
              after.id(),
              page.rows()));
    }
    if (found.size() < page.rows()) {
      found.addAll(
          containing(part, (after.key() == STARTS ? top : after).id(), page.rows() - found.size()));
    }
    Map<UUID, Player> players =
        accounts.list("id in ?1", found.stream().map(Cursor::id).toList()).stream()
            .collect(Collectors.toMap(row -> row.id, AccountEntity::toPlayer));
    return Page.of(found, page.limit(), place -> place)
        .map(place -> Objects.requireNonNull(players.get(place.id())));
  }

  private List<Cursor> containing(String part, UUID after, int limit) {
    List<Cursor> near =
        sql.list(
            AMONG_THE_NEXT, row -> new Cursor(CONTAINS, Sql.id(row, "id")), after, part, limit);
    return near.size() == limit
        ? near
        : sql.list(
            NAMES.formatted(
                "strpos(name_key, ?) > 1 and name_parts(name_key) @> name_parts(?::text collate"
                    + " \"C\")"),
            row -> new Cursor(CONTAINS, Sql.id(row, "id")),
            part,
            part,
            after,
            limit);
  }
}
