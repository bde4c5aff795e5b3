package org.quoridor.matchmaking.tournament.schedule;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Finds schedules. */
@Singleton
class ScheduleRepository implements PanacheRepositoryBase<ScheduleEntity, UUID> {
  List<ScheduleEntity> oldestFirst() {
    return list("order by number");
  }

  /** Those whose latest tournament has started or is over. */
  List<ScheduleEntity> due(Instant now) {
    return list(
        "from ScheduleEntity schedule where latestStartsAt <= ?1 or not exists (from"
            + " TournamentEntity where not over and scheduleId = schedule.id and startsAt ="
            + " schedule.latestStartsAt)",
        now);
  }
}
