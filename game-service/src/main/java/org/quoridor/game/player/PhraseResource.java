package org.quoridor.game.player;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.contracts.Preferences;
import org.quoridor.game.GameError;
import org.quoridor.game.GameLimit;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Inbox;

/** Fixed phrases between the players of a game. There is no free text. */
@Path("/api/v1/games/{id}/phrases")
@Tag(name = "Play")
@Authenticated
public class PhraseResource {
  private static final Duration OPEN_AFTER_END = Duration.ofMinutes(15);

  private final GameRepository games;
  private final PreferenceRepository preferences;
  private final NoticeService notices;
  private final Inbox inbox;
  private final Caller caller;
  private final RateLimiter limiter;
  private final ServerClock clock;

  PhraseResource(
      GameRepository games,
      PreferenceRepository preferences,
      NoticeService notices,
      Inbox inbox,
      Caller caller,
      RateLimiter limiter,
      ServerClock clock) {
    this.games = games;
    this.preferences = preferences;
    this.notices = notices;
    this.inbox = inbox;
    this.caller = caller;
    this.limiter = limiter;
    this.clock = clock;
  }

  private enum Phrase {
    GOOD_LUCK,
    HAVE_FUN,
    WELL_PLAYED,
    OOPS,
    THANKS,
    GOOD_GAME
  }

  /** A phrase. Each reader's client shows it in their language. */
  public record PhraseRequest(
      @NotNull
          @Schema(
              enumeration = {"good_luck", "have_fun", "well_played", "oops", "thanks", "good_game"},
              examples = "good_luck")
          String phrase)
      implements JsonRequest {}

  @POST
  @Operation(
      summary = "Send a phrase to the other players",
      description =
          "They get it on their own streams, unless they have muted phrases. It is possible until"
              + " 15 minutes after the end.")
  @APIResponse(responseCode = "204", description = "Sent.")
  @Extension(name = ERRORS, value = "not_seated blocked game_over")
  public void sendPhrase(@PathParam("id") String id, PhraseRequest request) {
    Phrase phrase = WireFormat.parse(Phrase.class, "phrase", request.phrase());
    UUID sender = caller.player().id();
    GameState game = games.load(GameRepository.id(id));
    int seat = game.actingSeat(sender).orElseThrow(GameError.NOT_SEATED::error);
    if (Optional.ofNullable(game.postGame().endedAt())
        .filter(at -> at.plus(OPEN_AFTER_END).isBefore(clock.now()))
        .isPresent()) {
      throw GameError.GAME_OVER.error();
    }
    limiter.consume(GameLimit.PHRASES_BY_PLAYER, sender);
    inbox.awaitAccountChanges();
    List<Preferences> others =
        preferences.ofAll(
            game.players().stream().filter(player -> !player.equals(sender)).toList());
    if (!others.isEmpty() && others.stream().allMatch(other -> other.blocked().contains(sender))) {
      throw GameError.BLOCKED.error();
    }
    notices.tell(
        others.stream()
            .filter(other -> !other.mutePhrases() && !other.blocked().contains(sender))
            .map(Preferences::playerId)
            .toList(),
        "phrase:" + UUID.randomUUID(),
        new PlayerMessage.PhraseMessage(game.id().toString(), seat, WireFormat.of(phrase)));
  }
}
