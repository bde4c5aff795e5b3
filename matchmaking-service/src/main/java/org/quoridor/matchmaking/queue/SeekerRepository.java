package org.quoridor.matchmaking.queue;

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
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Pace;
import org.quoridor.matchmaking.match.InitialRatingConfig;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.matchmaking.pairing.Traffic;
import org.quoridor.platform.db.Repository;

/** Reads tickets for pairing, with their owners' ratings, last opponents and blocks. */
@Singleton
class SeekerRepository extends Repository {
  private final InitialRatingConfig config;
  private final Sightings sightings;

  SeekerRepository(InitialRatingConfig config, Sightings sightings) {
    this.config = config;
    this.sightings = sightings;
  }

  private record Row(
      @Nested Pool pool,
      UUID ticket,
      UUID player,
      double rating,
      double deviation,
      Instant createdAt,
      @Nullable Integer maxGap,
      @Nullable UUID lastOpponent,
      boolean lastAborted,
      Set<UUID> blocked,
      boolean alsoCasual) {
    Seeker seeker(Instant now) {
      return new Seeker(
          ticket,
          player,
          (int) Math.round(rating),
          (int) Math.round(deviation),
          Duration.between(createdAt, now),
          pool.pace() == Pace.DAILY ? Seeker.DAILY_PATIENCE : Seeker.LIVE_PATIENCE,
          maxGap,
          lastOpponent,
          lastAborted,
          blocked,
          alsoCasual);
    }
  }

  private record Seen(@Nested Pool pool, long seen, Optional<Instant> oldest) {}

  /** One query for all, in no order. */
  List<Applicant> applicants(Collection<UUID> players, Pace pace) {
    return sql.statement(
            """
            select wanted.id as player, number as last_number, status in ('SEARCHING', 'PROPOSED') as searching,
              case when not released and status = 'MATCHED' then game_id end as ticket_game,
              exclusive_game as other_game,
              coalesce((select round(rating)::int from known_ratings where player_id = wanted.id and category = 'LIVE'), :initial) as rating,
              (select true from desertions where player_id = wanted.id limit 1) as deserted,
              exists (select from queue_state where paused) as queue_paused
            from %s
            left join lateral (select * from opponents where player_id = wanted.id limit 1) opponent on true
            left join lateral (
              select number, status, game_id, released from tickets
              where player_id = wanted.id and pace = :pace order by number desc limit 1) last on true
            """
                .formatted(WANTED_IDS))
        .bind("initial", config.initialRating())
        .bindIds(players)
        .bind("pace", pace)
        .list(Applicant.class);
  }

  /**
   * How many search in a casual pool and its rated twin, and when the oldest of their tickets was
   * made.
   */
  record Demand(@Nested Pool casual, long tickets, Instant oldest) {}

  List<Demand> demand(Pace pace) {
    return sql.statement(
            """
            select mode, size, players, false as rated, initial_seconds, increment_seconds,
              count(*) as tickets, min(created_at) as oldest
            from tickets where status = 'SEARCHING' and pace = :pace group by 1, 2, 3, 5, 6
            """)
        .bind("pace", pace)
        .list(Demand.class);
  }

  /**
   * The searching tickets of a casual pool and its rated twin. A live one needs its owner to be
   * present.
   */
  Map<Pool, List<Seeker>> byPool(Pool casual, Instant now) {
    return sql
        .statement(
            """
            select id as ticket, tickets.player_id as player, mode, size, players, rated, initial_seconds, increment_seconds, max_rating_gap as max_gap, also_casual, created_at, last_opponent, last_aborted,
              coalesce(rating, :initial) as rating, coalesce(deviation, :deviation) as deviation,
              array(select jsonb_array_elements_text(settings -> 'blocked')::uuid) as blocked
            from tickets left join opponents using (player_id) left join preferences using (player_id)
              left join known_ratings known on known.player_id = tickets.player_id
                and category = case when rated then :ratedCategory else :casualCategory end
            where status = 'SEARCHING' and pace = :pace and (mode, size, players, initial_seconds, increment_seconds) = (:mode, :size, :players, :initialSeconds, :increment)
            """)
        .bind("initial", config.initialRating())
        .bind("deviation", config.initialDeviation())
        .bindAll(
            Map.of(
                "mode",
                casual.setup().mode(),
                "size",
                casual.setup().size(),
                "players",
                casual.setup().players()))
        .bind("initialSeconds", casual.clock().initialSeconds())
        .bind("increment", casual.clock().incrementSeconds())
        .bind("pace", casual.pace())
        .bind("ratedCategory", casual.ratedTwin().category())
        .bind("casualCategory", casual.category())
        .list(Row.class)
        .stream()
        .filter(
            row ->
                casual.pace() == Pace.DAILY
                    || !row.createdAt().isBefore(sightings.presentSince())
                    || sightings.isPresent(row.player()))
        .collect(
            Collectors.groupingBy(
                Row::pool, Collectors.mapping(row -> row.seeker(now), Collectors.toList())));
  }

  /** Counts players rather than tickets, so that nobody can make a pool look busy alone. */
  Map<Pool, Traffic> traffic(Instant now) {
    Instant since = now.minus(Traffic.WINDOW);
    return sql
        .statement(
            """
            with latest as (select * from tickets where settled_at > :since order by settled_at desc limit :sample)
            select mode, size, players, rated, initial_seconds, increment_seconds, count(distinct player_id) as seen,
              (select min(settled_at) from latest having count(*) = :sample) as oldest
            from latest group by 1, 2, 3, 4, 5, 6
            """)
        .bind("since", since)
        .bind("sample", Traffic.SAMPLE)
        .list(Seen.class)
        .stream()
        .collect(
            Collectors.toMap(
                Seen::pool,
                row -> Traffic.of(row.seen(), Duration.between(row.oldest().orElse(since), now))));
  }
}
