package org.quoridor.rating.notification.telegram;

import io.quarkus.runtime.configuration.ConfigurationException;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.http.HttpEntity;
import org.apache.http.entity.ContentType;
import org.apache.http.entity.mime.MultipartEntityBuilder;
import org.jspecify.annotations.Nullable;
import org.quoridor.rating.notification.delivery.OutboundHttp;
import org.quoridor.rating.notification.delivery.Outcome;
import org.quoridor.rating.notification.inbox.NotificationConfig;
import org.quoridor.rating.notification.inbox.Wording;

/** Calls Telegram's Bot API. The token is part of each URL, so no error quotes one. */
@Singleton
class BotApi {
  private static final int LONGEST_ERROR = 200;

  private final OutboundHttp http = new OutboundHttp();
  private final String token;
  private final String server;
  private volatile @Nullable String username;

  BotApi(NotificationConfig config) {
    token = config.telegramToken().orElse("").strip().replaceFirst("^bot(?=\\d)", "");
    if (!token.matches("[\\w:-]*")) {
      throw new ConfigurationException(
          "QUORIDOR_TELEGRAM_TOKEN must be the token that BotFather gave: digits, a colon, and"
              + " letters.");
    }
    server =
        OutboundHttp.setting(
                "QUORIDOR_TELEGRAM_API_URL",
                config.telegramApiUrl().orElse("https://api.telegram.org"))
            .toString()
            .replaceFirst("/+$", "");
  }

  /**
   * Telegram's answer.
   *
   * @param status 0 if there was none
   * @param error empty after a success
   */
  record Reply(int status, JsonObject body, String error) {
    boolean ok() {
      return error.isEmpty();
    }

    JsonObject parameters() {
      return body.getJsonObject("parameters", JsonObject.of());
    }

    Duration retryAfter() {
      return Duration.ofSeconds(parameters().getLong("retry_after", 0L));
    }
  }

  boolean configured() {
    return !token.isEmpty();
  }

  /** The bot's name, once {@link #learnUsername} has had an answer. */
  Optional<String> username() {
    return Optional.ofNullable(username);
  }

  Reply learnUsername() {
    Reply reply = call("getMe", JsonObject.of(), OutboundHttp.TIMEOUT).join();
    username = reply.ok() ? reply.body().getJsonObject("result").getString("username") : null;
    return reply;
  }

  CompletableFuture<Reply> call(String method, JsonObject parameters, Duration limit) {
    return post(method, "application/json", parameters.toBuffer().getBytes(), limit);
  }

  CompletableFuture<Reply> sendMessage(String chat, String text) {
    return call(
        "sendMessage",
        JsonObject.of(
            "chat_id",
            chat,
            "text",
            text,
            "entities",
            literalNames(text),
            "link_preview_options",
            JsonObject.of("is_disabled", true)),
        OutboundHttp.TIMEOUT);
  }

  CompletableFuture<Reply> sendPhoto(String chat, String caption, byte[] png) {
    ContentType text = ContentType.TEXT_PLAIN.withCharset(StandardCharsets.UTF_8);
    HttpEntity form =
        MultipartEntityBuilder.create()
            .addTextBody("chat_id", chat, text)
            .addTextBody("caption", caption, text)
            .addTextBody("caption_entities", literalNames(caption).encode(), text)
            .addBinaryBody("photo", png, ContentType.IMAGE_PNG, "board.png")
            .build();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    Uncheck.run(() -> form.writeTo(body));
    return post(
        "sendPhoto", form.getContentType().getValue(), body.toByteArray(), OutboundHttp.TIMEOUT);
  }

  /**
   * Texts are sent without markup. Telegram would still turn a name into a link, a mention or a
   * command, unless it is marked as code.
   */
  static JsonArray literalNames(String text) {
    return new JsonArray(
        Pattern.compile(Wording.NAME_START + "([^" + Wording.NAME_END + "]+)")
            .matcher(text)
            .results()
            .filter(name -> !name.group(1).matches("[\\p{L}\\p{M}\\p{N}\\u200c _-]+"))
            .map(
                name ->
                    JsonObject.of(
                        "type", "code", "offset", name.start(1), "length", name.group(1).length()))
            .toList());
  }

  private CompletableFuture<Reply> post(String method, String type, byte[] body, Duration limit) {
    return http.post(
            URI.create(server + "/bot" + token + "/" + method),
            Map.of("Content-Type", type),
            body,
            HttpResponse.BodyHandlers.ofString(),
            limit)
        .thenApply(this::read)
        .exceptionally(failure -> new Reply(0, JsonObject.of(), Outcome.noAnswer(failure).error()));
  }

  private Reply read(HttpResponse<String> answer) {
    // A proxy in between may answer with a page.
    JsonObject body =
        answer.body().stripLeading().startsWith("{")
            ? new JsonObject(answer.body())
            : JsonObject.of();
    int status = body.getInteger("error_code", answer.statusCode());
    String error =
        ("HTTP " + status + " " + body.getString("description", ""))
            .replace(token, "…")
            .replaceAll("\\p{Cc}", " ")
            .strip();
    return new Reply(
        status,
        body,
        body.getBoolean("ok", false)
            ? ""
            : error.substring(0, Math.min(error.length(), LONGEST_ERROR)));
  }
}
