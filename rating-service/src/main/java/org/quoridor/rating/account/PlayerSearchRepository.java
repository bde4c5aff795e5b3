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
import org.quoridor.platform.db.Repository;

/**
 * Finds registered players by any part of a name: first the names that start with it, then the
 * rest.
 */
@Singleton
public class PlayerSearchRepository extends Repository {
  private static final long STARTS = 0;
  private static final long CONTAINS = 1;

  private static final String NAMES =
      """
      select id from accounts where kind <> 'GUEST' and %s
        and name_key > coalesce((select name_key from accounts where id = :after), '')
      order by name_key limit :limit
      """;

  /**
   * A common part fills a page from the next few names. The index of parts would first read all its
   * matches.
   */
  private static final String AMONG_THE_NEXT =
      """
      select id from (
        select id, name_key, kind from accounts
        where name_key > coalesce((select name_key from accounts where id = :after), '') order by name_key limit 5000) next
      where kind <> 'GUEST' and strpos(name_key, :part) > 1 order by name_key limit :limit
      """;

  private final AccountRepository accounts;

  PlayerSearchRepository(AccountRepository accounts) {
    this.accounts = accounts;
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
    sql.statement("set local plan_cache_mode = force_custom_plan").run();
    List<Cursor> found = new ArrayList<>();
    if (after.key() == STARTS) {
      found.addAll(
          places(
              STARTS,
              NAMES.formatted("name_key >= :part and name_key < :beyond"),
              part,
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
    List<Cursor> near = places(CONTAINS, AMONG_THE_NEXT, part, after, limit);
    return near.size() == limit
        ? near
        : places(
            CONTAINS,
            NAMES.formatted(
                "strpos(name_key, :part) > 1 and name_parts(name_key) @> name_parts(:part::text"
                    + " collate \"C\")"),
            part,
            after,
            limit);
  }

  private List<Cursor> places(long group, String query, String part, UUID after, int limit) {
    return sql
        .statement(query)
        .bindAll(Map.of("part", part, "after", after, "limit", limit))
        .bind("beyond", part + Character.toString(Character.MAX_CODE_POINT))
        .list(UUID.class)
        .stream()
        .map(id -> new Cursor(group, id))
        .toList();
  }
}
