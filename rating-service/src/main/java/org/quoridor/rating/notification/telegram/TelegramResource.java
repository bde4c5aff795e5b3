package org.quoridor.rating.notification.telegram;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;
import org.quoridor.rating.RatingLimit;

/** Connects the caller to a chat with the server's bot. */
@Path("/api/v1/notifications/telegram")
@Tag(name = "Notifications")
@Authenticated
public class TelegramResource {
  private final BotApi bot;
  private final ChatLinker linker;
  private final Caller caller;
  private final RateLimiter limiter;

  TelegramResource(BotApi bot, ChatLinker linker, Caller caller, RateLimiter limiter) {
    this.bot = bot;
    this.linker = linker;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** Whether the caller is reached on Telegram. */
  public record TelegramStatus(
      @Schema(description = "The server has a bot.") boolean available, boolean connected) {}

  /** A link that connects the chat in which it is opened. */
  public record TelegramLink(
      @Schema(
              description = "It works once, within 15 minutes.",
              examples = "https://t.me/example_bot?start=abc")
          String url) {}

  @GET
  @Operation(summary = "See whether Telegram is available, and whether you have connected a chat")
  public TelegramStatus getTelegram() {
    return new TelegramStatus(bot.configured(), linker.isConnected(caller.player().id()));
  }

  @POST
  @Operation(
      summary = "Get a one-time link that connects a Telegram chat",
      description = "It replaces your earlier link, and the chat replaces your earlier chat.")
  @Extension(name = ERRORS, value = "wrong_state forbidden")
  public TelegramLink linkTelegram() {
    Player player = caller.loggedIn();
    limiter.consume(RatingLimit.SUBSCRIPTIONS_BY_PLAYER, player.id());
    if (!bot.configured()) {
      throw CommonError.WRONG_STATE.because("This server has no Telegram bot.");
    }
    String name =
        bot.username()
            .orElseThrow(
                () ->
                    CommonError.UNAVAILABLE
                        .because("Telegram does not answer this server, or refuses its token.")
                        .retryAfter(Duration.ofSeconds(30)));
    return new TelegramLink("https://t.me/" + name + "?start=" + linker.newCode(player));
  }

  @DELETE
  @Operation(summary = "Disconnect your Telegram chat")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  public void unlinkTelegram() {
    linker.disconnectPlayer(caller.player().id());
  }
}
