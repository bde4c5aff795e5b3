package org.quoridor.game.preview;

import io.netty.handler.codec.http.QueryStringDecoder;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameLimit;
import org.quoridor.game.domain.GameHappenings;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.matchmaking.MatchmakingClient;
import org.quoridor.game.puzzle.PuzzleRepository;
import org.quoridor.game.start.TableFinder;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;

/**
 * Describes the page that a link leads to. It changes nothing, and shows only what the page would
 * show to a visitor.
 */
@Singleton
public class PreviewService {
  private static final Pattern LINK =
      Pattern.compile("/(t|game|challenge|tournament|puzzles|player)/([^/]+)(/\\w*)?");
  private static final Position START = Position.start(Setups.of(SetupKey.STANDARD));

  /** Pages are never refused, so under load they go without their previews. */
  private final Semaphore turns = new Semaphore(8);

  private final MatchmakingClient matchmaking;
  private final GameRepository games;
  private final TableFinder tables;
  private final PuzzleRepository puzzles;
  private final PlayerRepository players;
  private final RateLimiter limiter;
  private final ScheduledExecutorService workers;

  PreviewService(
      @RestClient MatchmakingClient matchmaking,
      GameRepository games,
      TableFinder tables,
      PuzzleRepository puzzles,
      PlayerRepository players,
      RateLimiter limiter,
      ScheduledExecutorService workers) {
    this.matchmaking = matchmaking;
    this.games = games;
    this.tables = tables;
    this.puzzles = puzzles;
    this.players = players;
    this.limiter = limiter;
    this.workers = workers;
  }

  /** It never fails: whatever cannot be described within a second gets the site's own preview. */
  public CompletableFuture<LinkPreview> of(String path, SiteSettings site, String address) {
    PreviewWording words = new PreviewWording(site.language());
    LinkPreview general =
        new LinkPreview(
            site.name(),
            site.tagline().isEmpty() ? words.text("site") : site.tagline(),
            site.logoPath(512).orElse("/static/current/icon-512.png"));
    Matcher link = LINK.matcher(path);
    if (site.access().membersOnly() || !link.matches() || !turns.tryAcquire()) {
      return CompletableFuture.completedFuture(general);
    }
    return CompletableFuture.supplyAsync(
            () -> {
              try {
                limiter.consume(GameLimit.PREVIEWS_BY_ADDRESS, address);
                return describe(
                        link.group(1),
                        QueryStringDecoder.decodeComponent(link.group(2)),
                        address,
                        words)
                    .orElse(general);
              } finally {
                turns.release();
              }
            },
            workers)
        .exceptionally(failure -> general)
        .completeOnTimeout(general, 1, TimeUnit.SECONDS);
  }

  private Optional<LinkPreview> describe(
      String kind, String id, String address, PreviewWording words) {
    return switch (kind) {
      case "t" -> Optional.of(game(tables.find(id, Optional.empty(), address), true, words));
      case "game" -> Optional.of(game(games.load(GameRepository.id(id)), false, words));
      case "challenge" ->
          WireFormat.id(id)
              .map(matchmaking::challenge)
              .map(facts -> invitation(facts.named().get(0), terms(facts), start(facts), words));
      case "tournament" ->
          WireFormat.id(id)
              .map(matchmaking::tournament)
              .map(
                  facts ->
                      preview(
                          Objects.requireNonNull(facts.tournament()).name(),
                          words.text(
                              facts.dueAt() == null ? "tournament" : "tournament.open",
                              words.terms(terms(facts))),
                          start(facts)));
      case "puzzles" ->
          Optional.of(
              preview(
                  words.text(id.equals("daily") ? "puzzle.daily" : "puzzle"),
                  words.text("puzzle.task"),
                  puzzles.positionOf(id)));
      default ->
          players
              .named(id)
              .map(words::name)
              .map(name -> preview(name, words.text("player", name), START));
    };
  }

  private LinkPreview game(GameState game, boolean byCode, PreviewWording words) {
    Position position = game.play().position();
    Facts.Terms terms = GameHappenings.terms(game, game.policy().rated());
    UUID host = game.origin().host();
    if (byCode && host != null && game.play().status() == Status.WAITING) {
      return invitation(host, terms, position, words);
    }
    List<String> names = game.seatNumbers().mapToObj(seat -> seatName(game, seat, words)).toList();
    Integer winner =
        Optional.ofNullable(game.play().ending())
            .filter(ending -> !game.postGame().voided())
            .map(Ending::winner)
            .orElse(null);
    String state =
        winner != null
            ? words.text("game.won", names.get(winner))
            : words.text(game.play().over() ? "game.over" : "game.playing");
    return preview(String.join(" – ", names), state + " " + words.terms(terms), position);
  }

  private String seatName(GameState game, int seat, PreviewWording words) {
    Level bot = game.seats().get(seat).bot();
    return Optional.ofNullable(game.origin().details().names().get(seat))
        .or(() -> game.playerShownAt(seat).map(players::get).map(words::name))
        .orElseGet(
            () -> bot == null ? words.text("seat", seat + 1) : words.text("bot", bot.number()));
  }

  private LinkPreview invitation(
      UUID maker, Facts.Terms terms, Position position, PreviewWording words) {
    return preview(
        words.text("invitation", words.name(players.get(maker))),
        words.text("invitation.open", words.terms(terms)),
        position);
  }

  private static Facts.Terms terms(Facts facts) {
    return Objects.requireNonNull(facts.terms());
  }

  private static Position start(Facts facts) {
    return Position.start(Setups.of(terms(facts).setup()));
  }

  private static LinkPreview preview(String title, String description, Position position) {
    return new LinkPreview(title, description, PictureResource.pathOf(position));
  }
}
