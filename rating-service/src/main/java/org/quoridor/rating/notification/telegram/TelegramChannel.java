package org.quoridor.rating.notification.telegram;

import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.quoridor.contracts.BoardPicture;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.HappeningType;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.rating.notification.delivery.Channel;
import org.quoridor.rating.notification.delivery.Delivery;
import org.quoridor.rating.notification.delivery.Outcome;
import org.quoridor.rating.notification.inbox.Notification;
import org.quoridor.rating.notification.inbox.NotificationConfig;
import org.quoridor.rating.notification.inbox.StoredNotification;
import org.quoridor.rating.notification.inbox.Wording;

/** Sends players' notifications to their chats, and announcements to the server's group. */
@Singleton
public class TelegramChannel implements Channel {
  public static final String NAME = "telegram";

  /**
   * Telegram takes about 30 messages a second in all, one a second for a chat, and 20 a minute for
   * a group.
   */
  static final Lane CHATS = new Lane("telegram", 20, Duration.ofSeconds(1));

  private static final Lane GROUP = new Lane("telegram-group", 1, Duration.ofSeconds(4));
  private static final int SEEKERS_AN_HOUR = 1;
  private static final int POSTS_OF_ANOTHER_TYPE_AN_HOUR = 3;

  private final BotApi bot;
  private final TelegramRepository telegram;
  private final NotificationConfig config;
  private final AdvisoryLocks locks;

  /** Empty without a group. Its id changes when Telegram makes it a supergroup. */
  private volatile String group;

  private final SiteRepository site;

  TelegramChannel(
      BotApi bot,
      TelegramRepository telegram,
      NotificationConfig config,
      AdvisoryLocks locks,
      SiteRepository site) {
    this.site = site;
    this.bot = bot;
    this.telegram = telegram;
    this.config = config;
    this.locks = locks;
    group = groupId(config.telegramChat().orElse(""));
  }

  /** Takes a number, or a public group's name or link. */
  static String groupId(String setting) {
    String id =
        setting.strip().replaceFirst("^(https?://)?t\\.me/", "").replaceFirst("^(?=[A-Za-z])", "@");
    if (!id.matches("|-?\\d+|@\\w+")) {
      throw new ConfigurationException(
          "QUORIDOR_TELEGRAM_CHAT must be a public group's @name, or the number with which the bot"
              + " answers /id in the group.");
    }
    return id;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Lane> lanes() {
    if (!bot.configured()) {
      return List.of();
    }
    return group.isEmpty() ? List.of(CHATS) : List.of(CHATS, GROUP);
  }

  @Override
  public Optional<Lane> operatorLane(StoredNotification notification) {
    if (notification.playerId() != null || !lanes().contains(GROUP) || !postsInGroup()) {
      return Optional.empty();
    }
    locks.lock("posts in the group");
    HappeningType type = notification.type();
    return Optional.of(GROUP)
        .filter(
            lane ->
                type == HappeningType.TEST
                    || telegram.admitPost(
                        type,
                        type == HappeningType.SEEKER
                            ? SEEKERS_AN_HOUR
                            : POSTS_OF_ANOTHER_TYPE_AN_HOUR));
  }

  @Override
  public CompletableFuture<Outcome> send(Delivery delivery, Notification notification) {
    if (delivery.address() == null && !postsInGroup()) {
      return CompletableFuture.completedFuture(Outcome.of(Outcome.Kind.NEEDLESS, ""));
    }
    String chat = Objects.requireNonNullElse(delivery.address(), group);
    String text =
        notification.title()
            + "\n"
            + notification.body()
            + config.link(notification.url()).map(link -> "\n" + link).orElse("")
            + "\n"
            + Wording.isolate(notification.site());
    Facts.Picture position = delivery.stored().parseFacts().picture();
    return (position == null
            ? bot.sendMessage(chat, text)
            : bot.sendPhoto(chat, text, BoardPicture.png(position)))
        .thenApply(reply -> outcome(reply, delivery.address() == null));
  }

  private boolean postsInGroup() {
    return site.stored().access().groupPosts();
  }

  private Outcome outcome(BotApi.Reply reply, boolean toGroup) {
    if (reply.ok()) {
      return Outcome.SENT;
    }
    Long supergroup = reply.parameters().getLong("migrate_to_chat_id");
    if (toGroup && supergroup != null) {
      group = supergroup.toString();
      return Outcome.of(
          Outcome.Kind.RETRY,
          "The group has a new id: set QUORIDOR_TELEGRAM_CHAT to " + supergroup);
    }
    if (reply.status() != 400 && reply.status() != 403) {
      return new Outcome(Outcome.Kind.RETRY_LANE, reply.error(), reply.retryAfter());
    }
    // A 403 without Telegram's own words is a proxy's, and says nothing about the chat.
    boolean gone =
        reply.body().containsKey("description")
            && (reply.status() == 403 || reply.error().contains("chat not found"));
    return gone && !toGroup
        ? Outcome.of(Outcome.Kind.GONE, "")
        : Outcome.of(Outcome.Kind.REFUSED, reply.error());
  }
}
