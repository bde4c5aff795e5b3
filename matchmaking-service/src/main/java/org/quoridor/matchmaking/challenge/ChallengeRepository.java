package org.quoridor.matchmaking.challenge;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Ladder;
import org.quoridor.matchmaking.match.ProposalSource;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/** Finds challenges. Several are locked in order of id, so that transactions do not deadlock. */
@Singleton
class ChallengeRepository extends Repository
    implements PanacheRepositoryBase<ChallengeEntity, UUID>, ProposalSource {

  private final AdvisoryLocks locks;
  private final Sightings sightings;

  ChallengeRepository(AdvisoryLocks locks, Sightings sightings) {
    this.locks = locks;
    this.sightings = sightings;
  }

  /** The challenge, locked, or 404 if the player may not see it. */
  ChallengeEntity lock(String id, @Nullable UUID player) {
    return WireFormat.id(id)
        .flatMap(it -> findByIdOptional(it, LockModeType.PESSIMISTIC_WRITE))
        .filter(challenge -> challenge.visibleTo(player))
        .orElseThrow(
            () -> CommonError.NOT_FOUND.because("There is no challenge for you with this id."));
  }

  /**
   * Until the transaction ends, nobody else makes or accepts a challenge for any of these players.
   */
  void lockPlayers(UUID first, @Nullable UUID second) {
    Stream.concat(Stream.of(first), Stream.ofNullable(second))
        .sorted()
        .forEach(player -> locks.lock("challenges of " + player));
  }

  /** The unsettled challenges that these players have made. */
  List<ChallengeEntity> lockMadeBy(Collection<UUID> players) {
    // Asked at the start of every game, and seldom true.
    boolean any =
        !players.isEmpty()
            && sql.statement(
                    "select from "
                        + WANTED_IDS
                        + " join challenges on challenger_id = wanted.id where settled_at is null")
                .bindIds(players)
                .exists();
    return any ? locked("settledAt is null and challengerId in ?1", players) : List.of();
  }

  /** The unsettled challenges from or to the player. */
  List<ChallengeEntity> lockInvolving(UUID player) {
    return locked("settledAt is null and (challengerId = ?1 or invitedId = ?1)", player);
  }

  List<ChallengeEntity> lockProposed(List<UUID> games) {
    // Asked about every game, and seldom true.
    boolean any =
        !games.isEmpty()
            && sql.statement(
                    "select from " + WANTED_IDS + " join challenges on game_id = wanted.id")
                .bindIds(games)
                .exists();
    return any ? locked("gameId in ?1 and status = PROPOSED", games) : List.of();
  }

  List<ChallengeEntity> withIds(List<UUID> ids) {
    return list("id in ?1", ids);
  }

  long countProposed(UUID challenger, UUID acceptor) {
    return count(
        "settledAt is null and status = PROPOSED and challengerId = ?1 and acceptorId = ?2",
        challenger,
        acceptor);
  }

  List<ChallengeEntity> lockExpired() {
    return locked("settledAt is null and status = OPEN and expiresAt <= ?1", clock.now());
  }

  private List<ChallengeEntity> locked(String condition, Object value) {
    return find(condition + " order by id", value).withLock(LockModeType.PESSIMISTIC_WRITE).list();
  }

  /** The open challenges from or to the player, newest first. */
  List<ChallengeEntity> involving(UUID player, PageRequest page) {
    return find(
            "settledAt is null and (challengerId = ?1 or invitedId = ?1) and expiresAt > ?2 and"
                + " number < ?3 order by number desc",
            player,
            clock.now(),
            page.below())
        .range(0, page.limit())
        .list();
  }

  /**
   * The challenges that are listed for anyone, newest first. A live one whose maker has left is
   * not.
   */
  List<ChallengeEntity> listed(Ladder makers, PageRequest page) {
    List<UUID> absent =
        sql
            .statement(
                "select distinct challenger_id from challenges where settled_at is null and"
                    + " uses_stream")
            .list(UUID.class)
            .stream()
            .filter(maker -> !sightings.isPresent(maker))
            .toList();
    return find(
            "settledAt is null and listed and status = OPEN and expiresAt > ?1 and not (usesStream"
                + " and challengerId in ?2) and number < ?3 and byBot = ?4 order by number desc",
            clock.now(),
            absent,
            page.below(),
            makers == Ladder.BOTS)
        .range(0, page.limit())
        .list();
  }

  @Override
  @Transactional
  public Set<UUID> proposedGames() {
    return Set.copyOf(
        find("select gameId from ChallengeEntity where settledAt is null and status = PROPOSED")
            .project(UUID.class)
            .list());
  }

  /**
   * Which of the challenges have none of these statuses. Plain SQL, as it runs ten times a second.
   */
  List<UUID> notIn(List<UUID> ids, ChallengeStatus... statuses) {
    return sql.statement(
            "select id from challenges where id = any(:ids) and status <> all(:statuses)")
        .bindIds(ids)
        .bind("statuses", statuses)
        .list(UUID.class);
  }

  void on(@Observes Event.PlayersPresent event) {
    sql.statement(
            """
            update challenges set uses_stream = true where id in (
              select id from challenges where settled_at is null and challenger_id = any(:ids) and initial_seconds < :day and not uses_stream for update skip locked)
            """)
        .bindIds(event.players())
        .bind("day", ClockSpec.DAY_SECONDS)
        .run();
  }

  void on(@Observes Retention retention) {
    retention.addRule("challenges", "settled_at < :old", Duration.ofDays(2));
  }
}
