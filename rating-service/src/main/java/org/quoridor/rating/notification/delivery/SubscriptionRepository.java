package org.quoridor.rating.notification.delivery;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;
import org.quoridor.rating.account.Logins;

/** Stores the browsers and chats at which players are reached. */
@Singleton
public class SubscriptionRepository extends Repository {
  /**
   * Gives the address to the player, who keeps only so many of their newest in the channel. What
   * was queued for an earlier owner is dropped.
   */
  public void put(Subscription subscription, int limit) {
    Optional<Subscription.Browser> browser = Optional.ofNullable(subscription.browser());
    sql.statement(
            """
            delete from subscriptions where channel = :channel and address = :address and player_id <> :player;
            insert into subscriptions values (:id, :player, :epoch, :channel, :lane, :address, :login::uuid, :publicKey, :authSecret, :site, :now)
            on conflict (channel, address) do update set (player_id, token_epoch, login, public_key, auth_secret, site, created_at) =
              (excluded.player_id, excluded.token_epoch, excluded.login, excluded.public_key, excluded.auth_secret, excluded.site, excluded.created_at);
            delete from subscriptions where id in (
              select id from subscriptions where player_id = :player and channel = :channel order by address = :address desc, created_at desc offset :limit)
            """)
        .bindAll(
            Map.of(
                "id",
                UUID.randomUUID(),
                "player",
                subscription.player().id(),
                "epoch",
                subscription.player().tokenEpoch(),
                "channel",
                subscription.channel(),
                "lane",
                subscription.lane(),
                "address",
                subscription.address(),
                "now",
                clock.now(),
                "limit",
                limit))
        .bind("login", browser.map(Subscription.Browser::login).orElse(null))
        .bind("publicKey", browser.map(Subscription.Browser::publicKey).orElse(null))
        .bind("authSecret", browser.map(Subscription.Browser::authSecret).orElse(null))
        .bind("site", browser.map(Subscription.Browser::site).orElse(null))
        .run();
  }

  public boolean exists(UUID player, String channel) {
    return sql.statement(
            "select from subscriptions where player_id = :player and channel = :channel")
        .bind("player", player)
        .bind("channel", channel)
        .exists();
  }

  /** Deletes the player's one with this address, or for null all that they have in the channel. */
  public void deleteOf(UUID player, String channel, @Nullable String address) {
    sql.statement(
            "delete from subscriptions where player_id = :player and channel = :channel and address"
                + " = coalesce(:address, address)")
        .bind("player", player)
        .bind("channel", channel)
        .bind("address", address)
        .run();
  }

  public void deleteAt(String channel, String address) {
    sql.statement("delete from subscriptions where channel = :channel and address = :address")
        .bind("channel", channel)
        .bind("address", address)
        .run();
  }

  /** A new password, a ban and an erasure each raise the epoch. */
  void on(@Observes Event.PlayerChanged event) {
    Player player = event.player();
    if (player.tokenEpoch() > 0) {
      sql.statement("delete from subscriptions where player_id = :player and token_epoch < :epoch")
          .bind("player", player.id())
          .bind("epoch", player.tokenEpoch())
          .run();
    }
  }

  void on(@Observes Logins.Ended ended) {
    sql.statement("delete from subscriptions where login = :login")
        .bind("login", ended.login())
        .run();
  }

  /** A login also ends by not being used. */
  void on(@Observes Retention retention) {
    retention.addRule(
        "subscriptions",
        "created_at < :old and login is not null and not exists (select from refresh_tokens where"
            + " family = login)",
        Duration.ofDays(90));
  }
}
