package org.quoridor.rating.notification.telegram;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.Player;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/** Stores the one-time links, the lease on polling, and the group's recent posts. */
@Singleton
class TelegramRepository extends Repository {
  private static final Duration POSTS_COUNTED_FOR = Duration.ofHours(1);

  /** It replaces the player's earlier link. */
  void putLink(Player player, String codeHash, Instant expiresAt) {
    sql.statement(
            """
            insert into telegram_links values (:player, :epoch, :hash, :expiresAt)
            on conflict (player_id) do update set token_epoch = :epoch, code_hash = :hash, expires_at = :expiresAt
            """)
        .bindAll(
            Map.of(
                "player",
                player.id(),
                "epoch",
                player.tokenEpoch(),
                "hash",
                codeHash,
                "expiresAt",
                expiresAt))
        .run();
  }

  /** Whose link it is. A new password, a ban or an erasure since then has raised the epoch. */
  record Link(UUID playerId, int tokenEpoch) {}

  /** Uses the link up. */
  Optional<Link> takeLink(String codeHash) {
    return sql.statement(
            "delete from telegram_links where code_hash = :hash and expires_at > :now returning"
                + " player_id, token_epoch")
        .bind("hash", codeHash)
        .bind("now", clock.now())
        .first(Link.class);
  }

  void deleteLinkOf(UUID player) {
    sql.statement("delete from telegram_links where player_id = :player")
        .bind("player", player)
        .run();
  }

  /** Takes or renews the lease. False while another replica has it. */
  boolean leasePolling(UUID replica, Duration lease) {
    return sql.statement(
                """
                insert into telegram_poller as stored values (true, :replica, :until)
                on conflict (single) do update set replica = :replica, until = :until where stored.replica = :replica or stored.until <= :now
                """)
            .bindAll(
                Map.of("replica", replica, "until", clock.now().plus(lease), "now", clock.now()))
            .run()
        > 0;
  }

  /** Counts a post, unless the group has had so many of its type in the last hour. */
  boolean admitPost(HappeningType type, int limit) {
    return sql.statement(
                "insert into telegram_group_posts (type, at) select :type, :now where (select"
                    + " count(*) from telegram_group_posts where type = :type and at > :since) <"
                    + " :limit")
            .bindAll(
                Map.of(
                    "type",
                    type,
                    "now",
                    clock.now(),
                    "since",
                    clock.now().minus(POSTS_COUNTED_FOR),
                    "limit",
                    limit))
            .run()
        > 0;
  }

  void on(@Observes Retention retention) {
    retention.addRule("telegram_links", "expires_at < :old", Duration.ZERO);
    retention.addRule("telegram_group_posts", "at < :old", POSTS_COUNTED_FOR);
  }
}
