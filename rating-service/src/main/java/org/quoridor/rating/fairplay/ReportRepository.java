package org.quoridor.rating.fairplay;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Finds reports. */
@Singleton
class ReportRepository implements PanacheRepositoryBase<ReportEntity, UUID> {
  List<ReportEntity> openBetween(UUID reporter, UUID player) {
    return list("open and playerId = ?1 and reporterId = ?2", player, reporter);
  }

  List<ReportEntity> latestAbout(UUID player, int count) {
    return find("playerId = ?1 order by at desc", player).range(0, count - 1).list();
  }

  /** The players who have an open report about this one. */
  long reporters(UUID player) {
    return find(
            "select count(distinct reporterId) from ReportEntity where open and playerId = ?1",
            player)
        .project(Long.class)
        .singleResult();
  }

  List<UUID> reportedBy(UUID reporter) {
    return find(
            "select distinct playerId from ReportEntity where open and reporterId = ?1 order by"
                + " playerId",
            reporter)
        .project(UUID.class)
        .list();
  }

  void closeAbout(UUID player) {
    update("open = false where open and playerId = ?1", player);
  }

  void deleteBy(UUID reporter) {
    delete("reporterId", reporter);
  }

  /** Keeps only the open reports about the player, without their texts, which may name them. */
  void anonymiseAbout(UUID player) {
    delete("not open and playerId = ?1", player);
    update("text = '' where playerId = ?1", player);
  }
}
