package org.quoridor.matchmaking.queue;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Finds tickets and locks them, always in order of id so that nobody deadlocks. */
@Singleton
class Tickets implements PanacheRepositoryBase<TicketEntity, UUID> {
  List<TicketEntity> lock(Collection<UUID> ids) {
    return lockWhere("id in ?1", ids);
  }

  List<TicketEntity> lockOfGame(UUID gameId) {
    return lockWhere("gameId = ?1", gameId);
  }

  /** A player's newest ticket: only that one can be open, or lead to a game in progress. */
  Optional<TicketEntity> lockLatest(UUID player) {
    return find("playerId = ?1 order by number desc", player)
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .firstResultOptional();
  }

  List<TicketEntity> lockWhere(String condition, Object... values) {
    return find(condition + " order by id", values).withLock(LockModeType.PESSIMISTIC_WRITE).list();
  }
}
