package org.quoridor.game.clock;

import java.time.Instant;
import org.quoridor.platform.db.DedicatedConnection;

/** Stores the one {@link Heartbeat}. It is for one thread at a time. */
final class HeartbeatRepository {
  // After an outage, play time resumes where it stopped; after a pause if games are in progress.
  private static final String BEAT =
      """
      update heartbeat set
        play_time = case when now > beat_at + gap then play_time
          else play_time + greatest(now - greatest(beat_at, resume_at), interval '0') end,
        resume_at = case when now > beat_at + gap and exists (select from games where status = 'PLAYING')
          then now + pause else resume_at end,
        beat_at = greatest(beat_at, now)
      from (select :now::timestamptz as now, interval '%s' as gap, interval '%s' as pause) given
      returning beat_at, resume_at, play_time
      """
          .formatted(Heartbeat.LONGEST_GAP, Heartbeat.TIME_TO_RECONNECT);

  /** A dedicated connection, so that an exhausted pool is not mistaken for an outage. */
  private final DedicatedConnection connection =
      new DedicatedConnection("set application_name = 'heartbeat'");

  Heartbeat beat(Instant now) {
    return connection.statement(BEAT).bind("now", now).one(Heartbeat.class);
  }

  Heartbeat stored() {
    return connection.statement("select * from heartbeat").one(Heartbeat.class);
  }

  /** A clock that was set back makes a gap of unknown length, so it counts as an outage. */
  void rewindIfAfter(Instant time) {
    connection
        .statement(
            "update heartbeat set beat_at = 'epoch', resume_at = 'epoch' where beat_at > :time")
        .bind("time", time)
        .run();
  }
}
