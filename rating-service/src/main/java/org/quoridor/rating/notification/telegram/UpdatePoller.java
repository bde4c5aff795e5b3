package org.quoridor.rating.notification.telegram;

import io.quarkus.runtime.StartupEvent;
import io.vertx.core.json.JsonObject;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.rating.notification.delivery.ChannelStatusRepository;
import org.quoridor.rating.notification.delivery.OutboundHttp;
import org.quoridor.rating.notification.inbox.Language;
import org.quoridor.rating.notification.inbox.NotificationSettingsRepository;
import org.quoridor.rating.notification.inbox.Wording;

/**
 * Asks Telegram what people have sent the bot, so that Telegram need not reach this server. One
 * replica at a time does.
 */
@Singleton
class UpdatePoller implements Loop {
  private static final Duration INTERVAL = Duration.ofSeconds(1);
  private static final Duration LONG_POLL = Duration.ofSeconds(10);
  private static final Duration LEASE = LONG_POLL.plus(OutboundHttp.TIMEOUT).plusSeconds(5);
  private static final Duration WAIT_AFTER_ERROR = Duration.ofSeconds(15);

  /** With the notifications, the answers to these stay under Telegram's limit for a second. */
  private static final int UPDATES_AT_ONCE = 8;

  private final UUID replica = UUID.randomUUID();

  /**
   * Confirms the updates before it. It is sent only once, because after a quiet week Telegram
   * numbers updates afresh.
   */
  private long offset;

  private Instant nextPollAt = Instant.EPOCH;
  private final BotApi bot;
  private final ChatLinker linker;
  private final TelegramRepository telegram;
  private final ChannelStatusRepository statuses;
  private final NotificationSettingsRepository settings;
  private final ServerClock clock;

  UpdatePoller(
      BotApi bot,
      ChatLinker linker,
      TelegramRepository telegram,
      ChannelStatusRepository statuses,
      NotificationSettingsRepository settings,
      ServerClock clock) {
    this.bot = bot;
    this.linker = linker;
    this.telegram = telegram;
    this.statuses = statuses;
    this.settings = settings;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    if (bot.configured()) {
      jobs.start("telegram-updates", LoopTiming.every(INTERVAL).whenIdle(INTERVAL), this);
    }
  }

  @Override
  public Due round() {
    if (clock.now().isBefore(nextPollAt)
        || (bot.username().isEmpty() && failed(bot.learnUsername()))
        || !telegram.leasePolling(replica, LEASE)) {
      return Due.LATER;
    }
    JsonObject query =
        JsonObject.of(
            "offset",
            offset,
            "limit",
            UPDATES_AT_ONCE,
            "timeout",
            LONG_POLL.toSeconds(),
            "allowed_updates",
            List.of("message", "my_chat_member"));
    BotApi.Reply reply = bot.call("getUpdates", query, LONG_POLL.plus(OutboundHttp.TIMEOUT)).join();
    if (failed(reply)) {
      return Due.LATER;
    }
    offset = 0;
    for (Object item : reply.body().getJsonArray("result")) {
      JsonObject update = (JsonObject) item;
      Optional.ofNullable(update.getJsonObject("message")).ifPresent(this::answer);
      Optional.ofNullable(update.getJsonObject("my_chat_member"))
          .filter(
              change ->
                  change.getJsonObject("new_chat_member").getString("status").equals("kicked"))
          .ifPresent(change -> linker.disconnectChat(chatOf(change)));
      offset = update.getLong("update_id") + 1;
    }
    return Due.LATER;
  }

  private boolean failed(BotApi.Reply reply) {
    if (!reply.ok()) {
      nextPollAt = clock.now().plus(Collections.max(List.of(WAIT_AFTER_ERROR, reply.retryAfter())));
      statuses.recordError(TelegramChannel.NAME, reply.error());
    }
    return !reply.ok();
  }

  /** In a group it answers only {@code /id}, so that nobody's notifications end up there. */
  private void answer(JsonObject message) {
    String chat = chatOf(message);
    String[] words = message.getString("text", "").strip().split("\\s+", 2);
    String command = words[0].replaceFirst("@.*", "").toLowerCase(Locale.ROOT);
    if (command.equals("/id")) {
      reply(chat, chat);
    } else if ("private".equals(message.getJsonObject("chat").getString("type"))) {
      String tag = message.getJsonObject("from", JsonObject.of()).getString("language_code", "");
      Language language =
          Stream.of(Language.values())
              .filter(it -> tag.startsWith(WireFormat.of(it)))
              .findFirst()
              .orElse(Language.EN);
      reply(chat, obey(chat, command, words.length > 1 ? words[1] : "", language));
    }
  }

  /** Returns the answer. */
  private String obey(String chat, String command, String code, Language language) {
    if (command.equals("/start") && !code.isEmpty()) {
      Optional<Player> player = linker.connect(code, chat);
      return Wording.sentence(
          player.map(it -> settings.of(it.id()).language()).orElse(language),
          player.isPresent() ? "telegram.connected" : "telegram.expired",
          player);
    }
    if (command.equals("/stop")) {
      linker.disconnectChat(chat);
      return Wording.sentence(language, "telegram.stopped", Optional.empty());
    }
    return Wording.sentence(language, "telegram.help", Optional.empty());
  }

  /** An answer that fails is not sent again. */
  private void reply(String chat, String text) {
    CompletableFuture<?> unused = bot.sendMessage(chat, text);
  }

  private static String chatOf(JsonObject update) {
    return String.valueOf(update.getJsonObject("chat").getValue("id"));
  }
}
