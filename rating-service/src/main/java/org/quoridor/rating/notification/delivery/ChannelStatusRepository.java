package org.quoridor.rating.notification.delivery;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Repository;

/** How each channel is doing. */
@Singleton
public class ChannelStatusRepository extends Repository {
  /** One channel, for the dashboard. */
  public record ChannelStatus(
      @Schema(enumeration = {"push", "telegram", "webhook"}) String channel,
      @Schema(description = "It is set up.") boolean enabled,
      @Schema(description = "The browsers or chats that are connected.") long subscriptions,
      @Schema(description = "The deliveries that have yet to be sent.") long backlog,
      @Schema(description = "The age of the oldest of them.") long oldestSeconds,
      @Schema(nullable = true) @Nullable Instant lastSentAt,
      @Schema(nullable = true, examples = "HTTP 502") @Nullable String lastError,
      @Schema(nullable = true) @Nullable Instant lastErrorAt) {}

  ChannelStatus of(Channel channel) {
    return sql.statement(
            """
            select name as channel, :enabled as enabled, (select count(*) from subscriptions where channel = name) as subscriptions,
              backlog, oldest_seconds, last_sent_at, last_error, last_error_at
            from (select :channel::text as name) wanted left join channel_status on channel = name, lateral (
              select count(*) as backlog, coalesce(extract(epoch from :now - min(created_at)), 0)::int8 as oldest_seconds
              from notification_deliveries where channel = name and expires_at > :now) queued
            """)
        .bindAll(
            Map.of(
                "channel",
                channel.name(),
                "enabled",
                !channel.lanes().isEmpty(),
                "now",
                clock.now()))
        .one(ChannelStatus.class);
  }

  void recordSuccess(String channel) {
    sql.statement(
            "insert into channel_status values (:channel, :now) on conflict (channel) do update set"
                + " last_sent_at = :now")
        .bind("channel", channel)
        .bind("now", clock.now())
        .run();
  }

  public void recordError(String channel, String error) {
    sql.statement(
            "insert into channel_status values (:channel, null, :error, :now) on conflict (channel)"
                + " do update set last_error = :error, last_error_at = :now")
        .bindAll(Map.of("channel", channel, "error", error, "now", clock.now()))
        .run();
  }
}
