package org.quoridor.rating.ledger;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;

/** Stores which games are voided, and whose new wins a ban voids. */
@Singleton
class VoidRepository extends Repository implements PanacheRepositoryBase<VoidedGameEntity, UUID> {
  private static final String STANDING_WINS =
      """
      ledger game where winner_id = :player and not refund
        and not exists (select from voided_games where game_id = game.game_id and voided)
      """;

  /**
   * A new game that must stay out of the ledger. Unless it is {@code stored} as voided, its
   * winner's ban voids it.
   */
  record VoidWin(UUID gameId, UUID winnerId, boolean stored) {}

  /** Voids the player's rated wins, and those that they gain until that time. */
  List<Event.VoidRequested> voidWinsOf(UUID player, Instant until) {
    return of(
            player,
            """
            with winner as (
              insert into voided_winners values (:player, :until) on conflict (player_id) do update set until = excluded.until)
            insert into voided_games (game_id, pending_line, banned_winner) select game_id, id, winner_id from %s
            on conflict (game_id) do update
            set voided = true, pending_line = excluded.pending_line, banned_winner = excluded.banned_winner
            returning game_id, restorations
            """
                .formatted(STANDING_WINS))
        .bind("until", until)
        .list(Event.VoidRequested.class);
  }

  List<Event.RestoreRequested> restoreWinsOf(UUID player) {
    return of(
            player,
            """
            with winner as (delete from voided_winners where player_id = :player)
            update voided_games mark set voided = false, restorations = restorations + 1, banned_winner = null,
              pending_line = (select id from ledger where game_id = mark.game_id and correction = 0)
            where banned_winner = :player
            returning game_id, restorations
            """)
        .list(Event.RestoreRequested.class);
  }

  void forgetBansOf(UUID player) {
    update("bannedWinner = null where bannedWinner = ?1", player);
  }

  void stopVoidingWinsOf(UUID player, Instant until) {
    of(player, "update voided_winners set until = least(until, :until) where player_id = :player")
        .bind("until", until)
        .run();
  }

  List<VoidWin> voidAmong(List<LedgerEntity> games) {
    return sql.statement(
            """
            select ended.game_id, winner_id, stored from json_populate_recordset(null::ledger, :rows::json) ended, lateral (
              select true as stored, voided from voided_games where game_id = ended.game_id
              union all select false, true from voided_winners where player_id = winner_id and until >= at
              order by stored desc limit 1) mark
            where mark.voided
            """)
        .bindRows(games)
        .list(VoidWin.class);
  }

  boolean anyPending() {
    return sql.statement("select from voided_games where pending_line is not null limit 1")
        .exists();
  }

  /** The newest comes first, since its refund replays least. */
  Optional<VoidedGameEntity> nextPending() {
    return find("pendingLine is not null order by pendingLine desc").firstResultOptional();
  }

  long pendingWinsOf(UUID player) {
    return of(
            player,
            "select count(*) from voided_games join ledger on id = pending_line where winner_id ="
                + " :player")
        .one(Long.class);
  }

  /** The player's rated wins that are not voided, the latest first. */
  List<LedgerEntity> standingWinsOf(UUID player) {
    return of(player, "select * from " + STANDING_WINS + "order by id desc")
        .list(LedgerEntity.class);
  }

  private NamedStatement of(UUID player, String text) {
    return sql.statement(text).bind("player", player);
  }
}
