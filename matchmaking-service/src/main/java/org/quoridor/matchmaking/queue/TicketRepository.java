package org.quoridor.matchmaking.queue;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event;
import org.quoridor.matchmaking.match.ProposalSource;
import org.quoridor.matchmaking.match.StreamNotifier;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/**
 * Stores tickets, in plain SQL so that one statement changes many. Several are locked in order of
 * id, so that transactions do not deadlock.
 */
@Singleton
class TicketRepository extends Repository implements ProposalSource {
  private static final String RENEW =
      """
      update tickets set heard_at = :at, expires_at = greatest(expires_at, :until) where id in (
        select id from tickets
        where status in ('SEARCHING', 'PROPOSED') and %s = any(:ids) and heard_at <= :unlessHeardAfter and expires_at > :at
        for update skip locked)
      """;

  private static final String INSERT =
      """
      with previous as (
        update tickets set released = true
        where :releaseLast and player_id = :player and number = :lastNumber and not released returning id)
      insert into tickets (%1$s) select %1$s from json_populate_recordset(null::tickets, :rows::json)
      where (not :releaseLast or exists (select from previous))
        and not exists (select from tickets where player_id = :player and number > :lastNumber)
      on conflict do nothing
      """
          .formatted(
              "id, player_id, mode, size, players, rated, initial_seconds, increment_seconds,"
                  + " max_rating_gap, also_casual, bot_level, created_at, heard_at, expires_at,"
                  + " trace, status, cancel_requested, told, released");

  private static final String UPDATE =
      """
      update tickets set (%1$s) = (select %1$s from (select changed.*) as columns)
      from json_populate_recordset(null::tickets, :rows::json) as changed
      where tickets.id = changed.id and tickets.id = any((select :ids::uuid[])::uuid[])
      """
          .formatted(
              "status, game_id, max_rating_gap, also_casual, matched_casual, paused, heard_at,"
                  + " expires_at, settled_at, cancel_requested, told, released, version");

  private final StreamNotifier streams;

  TicketRepository(StreamNotifier streams) {
    this.streams = streams;
  }

  /**
   * Stores a new ticket. False if the player's tickets have changed since they were read.
   *
   * @param lastNumber the number of their newest ticket then
   * @param releaseLast that ticket's game has turned out to be over
   */
  boolean insert(TicketState ticket, long lastNumber, boolean releaseLast) {
    boolean inserted =
        sql.statement(INSERT)
                .bindRows(List.of(ticket))
                .bindAll(
                    Map.of(
                        "player",
                        ticket.playerId,
                        "lastNumber",
                        lastNumber,
                        "releaseLast",
                        releaseLast))
                .run()
            > 0;
    if (inserted) {
      announce(ticket);
    }
    return inserted;
  }

  /** Stores locked tickets, and tells their owners of what has changed for them. */
  void save(List<TicketState> tickets) {
    if (tickets.isEmpty()) {
      return;
    }
    sql.statement(UPDATE)
        .bindRows(tickets)
        .bindIds(tickets.stream().map(ticket -> ticket.id).toList())
        .run();
    tickets.forEach(this::announce);
  }

  /**
   * Records a poll of locked tickets, which may find that they have expired, and returns their
   * owners' views.
   */
  Map<UUID, Ticket> poll(List<TicketState> tickets) {
    Instant now = clock.now();
    Map<UUID, Ticket> views =
        tickets.stream().collect(Collectors.toMap(ticket -> ticket.id, ticket -> ticket.poll(now)));
    save(tickets);
    return views;
  }

  Optional<TicketState> find(UUID id) {
    return sql.statement("select * from tickets where id = :id")
        .bind("id", id)
        .first(TicketState.class);
  }

  /** A player's newest ticket, locked. Only that one can be open, or have a game in progress. */
  Optional<TicketState> lockLatest(UUID player) {
    return sql.statement(
            "select * from tickets where player_id = :player order by number desc limit 1 for"
                + " update")
        .bind("player", player)
        .first(TicketState.class);
  }

  List<TicketState> lockAll(Collection<UUID> ids) {
    return locking("id = any((select :ids::uuid[])::uuid[])").bindIds(ids).list(TicketState.class);
  }

  List<TicketState> lockOfGames(Collection<UUID> games) {
    return locking("game_id = any((select :ids::uuid[])::uuid[])")
        .bindIds(games)
        .list(TicketState.class);
  }

  List<TicketState> lockExpired(Instant now) {
    return locking("status = 'SEARCHING' and expires_at <= :now")
        .bind("now", now)
        .list(TicketState.class);
  }

  List<TicketState> lockOpen() {
    return locking("status in ('SEARCHING', 'PROPOSED')").list(TicketState.class);
  }

  /**
   * Records that these tickets are being polled. Those that were renewed a moment ago are skipped.
   */
  void renewPolled(List<UUID> ids) {
    Instant now = clock.now();
    renew("id", ids, now, now.minus(TicketLongPolls.RENEW_AFTER));
  }

  /** An open stream keeps a ticket alive, as a poll does. */
  void on(@Observes Event.PlayersPresent event) {
    renew("player_id", event.players(), event.at(), event.at());
  }

  private void renew(String column, List<UUID> ids, Instant at, Instant unlessHeardAfter) {
    sql.statement(RENEW.formatted(column))
        .bindIds(ids)
        .bindAll(
            Map.of(
                "at",
                at,
                "until",
                at.plus(TicketState.POLL_TTL),
                "unlessHeardAfter",
                unlessHeardAfter))
        .run();
  }

  private NamedStatement locking(String condition) {
    return sql.statement("select * from tickets where " + condition + " order by id for update");
  }

  void markTold(UUID id) {
    sql.statement("update tickets set told = true where id = :id").bind("id", id).run();
  }

  List<TicketState> open(PageRequest page) {
    return sql.statement(
            "select * from tickets where status in ('SEARCHING', 'PROPOSED') and number < :below"
                + " order by number desc limit "
                + page.rows())
        .bind("below", page.below())
        .list(TicketState.class);
  }

  @Override
  public Set<UUID> proposedGames() {
    return Set.copyOf(
        sql.statement("select game_id from tickets where status = 'PROPOSED'").list(UUID.class));
  }

  /** Which of the tickets have a final status. */
  List<UUID> settledAmong(List<UUID> ids) {
    return sql.statement("select id from tickets where id = any(:ids) and settled_at is not null")
        .bindIds(ids)
        .list(UUID.class);
  }

  /** Deletes tickets settled two days ago, which is longer than any queue game lasts. */
  void on(@Observes Retention retention) {
    retention.delete("tickets", "settled_at < :old", Duration.ofDays(2));
  }

  /** Tells a ticket's owner of its changes. */
  private void announce(TicketState ticket) {
    if (ticket.unannounced) {
      ticket.unannounced = false;
      streams.send(
          List.of(ticket.playerId),
          "ticket",
          ticket.id,
          ticket.version,
          ticket.status.open(),
          ticket.view(clock.now()));
    }
  }
}
