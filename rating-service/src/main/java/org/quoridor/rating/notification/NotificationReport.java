package org.quoridor.rating.notification;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.rating.notification.delivery.ChannelStatusRepository;
import org.quoridor.rating.notification.delivery.DeliveryQueue;
import org.quoridor.rating.notification.delivery.OutboundHttp;
import org.quoridor.rating.notification.inbox.NotificationConfig;

/** The state of the channels, for admins. */
@Singleton
public class NotificationReport {
  private final DeliveryQueue deliveries;
  private final NotificationConfig config;
  private final SiteRepository site;

  NotificationReport(DeliveryQueue deliveries, NotificationConfig config, SiteRepository site) {
    this.site = site;
    this.deliveries = deliveries;
    this.config = config;
  }

  /** Each channel, and what the operator should mend. */
  public record NotificationsOverview(
      List<String> warnings, List<ChannelStatusRepository.ChannelStatus> channels) {}

  public NotificationsOverview overview() {
    List<String> warnings = new ArrayList<>();
    if (config.publicUrl().flatMap(OutboundHttp::parse).isEmpty()) {
      warnings.add(
          "QUORIDOR_PUBLIC_URL is not set to an http:// or https:// URL, so Telegram messages and"
              + " webhooks have no links.");
    }
    if (config.telegramChat().isPresent() && config.telegramToken().isEmpty()) {
      warnings.add("QUORIDOR_TELEGRAM_CHAT is set, but QUORIDOR_TELEGRAM_TOKEN is not.");
    }
    if (config.telegramChat().isPresent() && !site.current().access().groupPosts()) {
      warnings.add(
          "Nothing is posted in the Telegram group, since the site's `groupPosts` is off.");
    }
    if (config.webhookSecret().isPresent() && config.webhookUrl().isEmpty()) {
      warnings.add("QUORIDOR_WEBHOOK_SECRET is set, but QUORIDOR_WEBHOOK_URL is not.");
    }
    return new NotificationsOverview(warnings, deliveries.statuses());
  }
}
