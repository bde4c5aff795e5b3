package org.quoridor.matchmaking.queue;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Pace;
import org.quoridor.matchmaking.match.ProposalSource;
import org.quoridor.matchmaking.match.StreamNotifier;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;
import org.quoridor.platform.events.Outbox;

/**
 * Stores tickets, in plain SQL so that one statement changes many. Several are locked in order of
 * id, so that transactions do not deadlock.
 */
@Singleton
class TicketRepository extends Repository implements ProposalSource {

  private static final String INSERT =
      """
      insert into tickets (%1$s)
      select %1$s
      from json_populate_recordset(null::tickets, :rows::json) as fresh
      where fresh.number = coalesce((select max(number) from tickets where player_id = fresh.player_id and pace = fresh.pace), 0)
      order by player_id
      on conflict do nothing returning id
      """
          .formatted(
              "id, player_id, mode, size, players, rated, initial_seconds, increment_seconds, pace,"
                  + " max_rating_gap, also_casual, bot_level, created_at, trace, status,"
                  + " cancel_requested, told, released");

  private static final String UPDATE =
      """
      update tickets set (%1$s) = (select %1$s from (select changed.*) as columns)
      from json_populate_recordset(null::tickets, :rows::json) as changed
      where tickets.id = changed.id and tickets.id = any((select :ids::uuid[])::uuid[])
      """
          .formatted(
              "status, game_id, max_rating_gap, also_casual, matched_casual, paused, settled_at,"
                  + " cancel_requested, told, released, version, call_requested, others_called");

  private static final String LATEST =
      "select * from tickets where player_id = :player and pace = :pace order by number desc limit"
          + " 1";

  private final StreamNotifier streams;
  private final Outbox outbox;

  TicketRepository(StreamNotifier streams, Outbox outbox) {
    this.streams = streams;
    this.outbox = outbox;
  }

  /**
   * Stores new tickets, each of which has the {@code number} of its owner's newest of that pace.
   * Returns the ids of those for which that was still so.
   */
  Set<UUID> insert(List<TicketState> tickets) {
    Set<UUID> inserted = Set.copyOf(sql.statement(INSERT).bindRows(tickets).list(UUID.class));
    tickets.stream().filter(ticket -> inserted.contains(ticket.id)).forEach(this::announce);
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

  Optional<TicketState> find(UUID id) {
    return sql.statement("select * from tickets where id = :id")
        .bind("id", id)
        .first(TicketState.class);
  }

  /** A player's newest ticket of a pace. Only that one can be open. */
  Optional<TicketState> latest(UUID player, Pace pace) {
    return sql.statement(LATEST).bind("player", player).bind("pace", pace).first(TicketState.class);
  }

  Optional<TicketState> lockLatest(UUID player, Pace pace) {
    return sql.statement(LATEST + " for update")
        .bind("player", player)
        .bind("pace", pace)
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

  List<TicketState> searchingSince(Pace pace, Instant time) {
    return sql.statement(
            "select * from tickets where status = 'SEARCHING' and pace = :pace and created_at <="
                + " :time")
        .bind("pace", pace)
        .bind("time", time)
        .list(TicketState.class);
  }

  /**
   * The live tickets made by this time whose pools hold too few for a game, and no older ticket. A
   * limit on the gap rules a ticket out.
   */
  List<UUID> waitingAloneSince(Instant time) {
    return sql.statement(
            """
            select id from (
              select id, created_at, players, call_requested, max_rating_gap, count(*) over pool as seekers, min(created_at) over pool as oldest
              from tickets where status = 'SEARCHING' and pace = 'LIVE' and not paused
              window pool as (partition by mode, size, players, rated, initial_seconds, increment_seconds)) ticket
            where seekers < players and created_at = oldest and created_at <= :time and not call_requested and max_rating_gap is null
            """)
        .bind("time", time)
        .list(UUID.class);
  }

  List<TicketState> lockOpen() {
    return locking("status in ('SEARCHING', 'PROPOSED')").list(TicketState.class);
  }

  private NamedStatement locking(String condition) {
    return sql.statement("select * from tickets where " + condition + " order by id for update");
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

  List<UUID> ownersOf(List<UUID> ids) {
    return sql.statement("select player_id from " + WANTED_IDS + " join tickets using (id)")
        .bindIds(ids)
        .list(UUID.class);
  }

  /** Which of the tickets have a final status. */
  List<UUID> settledAmong(List<UUID> ids) {
    return sql.statement(
            "select id from "
                + WANTED_IDS
                + " join tickets using (id) where settled_at is not null")
        .bindIds(ids)
        .list(UUID.class);
  }

  /** Reads the tickets for their owners, who have then been told of any match. */
  List<TicketState> readForOwners(List<UUID> ids) {
    return sql.statement(
            """
            with wanted as (select tickets.* from %s join tickets using (id)),
            told as (
              update tickets set told = true where id = any(array(
                select id from tickets where id = any(array(select id from wanted where status = 'MATCHED' and not told))
                order by id for update)))
            select * from wanted
            """
                .formatted(WANTED_IDS))
        .bindIds(ids)
        .list(TicketState.class);
  }

  /** A ticket is kept for longer than a live game lasts, or the first moves of a daily one. */
  void on(@Observes Retention retention) {
    retention.addRule("tickets", "settled_at < :old and pace = 'LIVE'", Duration.ofDays(2));
    retention.addRule("tickets", "settled_at < :old", Duration.ofDays(60));
  }

  /** Tells a ticket's owner of its changes, and withdraws the call of a ticket that has ended. */
  private void announce(TicketState ticket) {
    if (ticket.unannounced) {
      ticket.unannounced = false;
      streams.send(
          List.of(ticket.playerId),
          ticket.id,
          ticket.version,
          ticket.status.open(),
          new TicketMessage(ticket.view(clock.now())));
      if (ticket.callRequested && !ticket.status.open()) {
        outbox.publish(new Event.Happened(ticket.id, 2, List.of()));
      }
    }
  }
}
