package org.quoridor.rating.leaderboard;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.events.Event.PlayerChanged;
import org.quoridor.common.events.Event.RatingChanged;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.rating.glicko.Form;
import org.quoridor.rating.glicko.RatingRules;

/** Stores ratings, and keeps each on its shelf of the leaderboard. */
@Singleton
public class Ratings implements PanacheRepositoryBase<RatingEntity, UUID> {
  private static final int BATCH = 2000;

  private final RatingRules rules;
  private final PlayerDirectory players;
  private final Outbox outbox;
  private final Sql sql;
  private final ServerClock clock;

  Ratings(RatingRules rules, PlayerDirectory players, Outbox outbox, Sql sql, ServerClock clock) {
    this.rules = rules;
    this.players = players;
    this.outbox = outbox;
    this.sql = sql;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofMinutes(1), "demote-idle", this::demoteIdle);
  }

  /**
   * Every writer takes this before it reads. One lock for all gives the ledger a single order, and
   * rules out deadlocks on the counts that many players share.
   */
  public void lockAll() {
    sql.lock("ratings");
  }

  public Form form(UUID player) {
    return findByIdOptional(player).map(RatingEntity::form).orElseGet(rules::newcomer);
  }

  /** Visits every stored rating, holding only a batch in memory. */
  public void forEach(BiConsumer<UUID, Form> visitor) {
    List<RatingEntity> batch = find("order by playerId").range(0, BATCH - 1).list();
    while (!batch.isEmpty()) {
      batch.forEach(row -> visitor.accept(row.playerId, row.form()));
      getEntityManager().clear();
      UUID last = batch.get(batch.size() - 1).playerId;
      batch = find("playerId > ?1 order by playerId", last).range(0, BATCH - 1).list();
    }
  }

  /** Stores a rating, and tells matchmaking. */
  public void save(UUID player, Form form) {
    RatingEntity row = findByIdOptional(player).orElseGet(RatingEntity::new);
    row.playerId = player;
    row.set(form);
    row.version++;
    shelve(row);
    persistAndFlush(row);
    getEntityManager().detach(row);
    outbox.publish(new RatingChanged(player, row.rating, row.deviation, row.version));
  }

  /** A ban or an erasure hides the player's row, and an unban brings it back. */
  void on(@Observes PlayerChanged event) {
    if (event.player().version() > 1) {
      lockAll();
      findByIdOptional(event.player().id()).ifPresent(this::shelve);
    }
  }

  private void shelve(RatingEntity row) {
    Optional<Instant> until = rules.establishedUntil(row.form());
    boolean shown = row.games > 0 && players.stored(row.playerId).status() == Player.Status.ACTIVE;
    row.establishedUntil = until.orElse(null);
    row.shelf =
        shown ? Shelf.of(row.rating, until.filter(clock.now()::isBefore).isPresent()) : null;
  }

  @Transactional
  void demoteIdle() {
    lockAll();
    sql.run(
        """
        update ratings set shelf = shelf + %1$d where player_id in (
          select player_id from ratings where shelf < %1$d and established_until <= ? limit %2$d)
        """
            .formatted(Shelf.TIER, BATCH),
        clock.now());
  }
}
