package org.quoridor.rating.fairplay;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Ladder;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.leaderboard.RankBucket;

/** Asks game-service to analyse first, and deeply, the games of the players who matter most. */
@Singleton
class AnalysisPlanner {
  /** The top of the leaderboard, and those who gained most in the last 20,000 rated games. */
  private static final String WATCHED =
"""
      (select player_id from ratings where %1$s order by shelf, player_id limit 100)
      union
      (select side.player_id from (select * from ledger order by id desc limit 20000) line, lateral (values
         (winner_id, winner_after - winner_before), (loser_id, loser_after - loser_before)) as side (player_id, gain)
       where not refund and exists (select from ratings where player_id = side.player_id and %1$s)
       group by 1 having count(*) >= 4 and sum(gain) >= 200 order by sum(gain) desc limit 100)
"""
          .formatted(RankBucket.on(Ladder.PEOPLE));

  private final EvidenceRepository evidence;
  private final Outbox outbox;
  private final Sql sql;

  AnalysisPlanner(EvidenceRepository evidence, Outbox outbox, Sql sql) {
    this.evidence = evidence;
    this.outbox = outbox;
    this.sql = sql;
  }

  @Transactional(Transactional.TxType.MANDATORY)
  void reported(UUID player) {
    List<UUID> games = evidence.missing(List.of(player), true);
    if (!games.isEmpty()) {
      outbox.publish(new Event.AnalysisRequested(games, true));
    }
  }

  /** Asks for the games whose routine analysis leaves the player in doubt. */
  @Transactional(Transactional.TxType.MANDATORY)
  void followUp(Findings findings) {
    List<UUID> games = findings.worthDeepAnalysis();
    if (!games.isEmpty()) {
      outbox.publishBulk(List.of(new Event.AnalysisRequested(games, false)));
    }
  }

  @Scheduled(identity = "watched-players", every = "5m", delayed = "1m", concurrentExecution = SKIP)
  @Transactional
  void requestWatched() {
    List<UUID> games = evidence.missing(sql.list(WATCHED, row -> Sql.id(row, "player_id")), true);
    if (!games.isEmpty()) {
      outbox.publishBulk(List.of(new Event.AnalysisRequested(games, false)));
    }
  }
}
