package org.quoridor.game.view;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Source;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.Status;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PostGameState;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.domain.Rematch;
import org.quoridor.game.domain.SeatRating;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;

/**
 * Builds API views of games, with names and current clocks. Only players see a table's code, or a
 * public game's private rematch.
 */
@Singleton
public class GameViews {
  /** Replaces an erased account's id, which would otherwise link its games together. */
  private static final String ERASED_ID = "erased";

  private static final Set<Reason> ENDED_BY_A_SEAT =
      Set.of(Reason.CANCELLED, Reason.RESIGNATION, Reason.NO_SHOW);

  private final PlayerRepository players;
  private final PlayClock clock;
  private final GamePresence presence;

  GameViews(PlayerRepository players, PlayClock clock, GamePresence presence) {
    this.players = players;
    this.clock = clock;
    this.presence = presence;
  }

  public GameView game(GameState game, Viewer viewer) {
    return game(game, viewer, presence.of(game));
  }

  public GameView game(GameState game, Viewer viewer, PresenceSnapshot presence) {
    Game play = game.play();
    return new GameView(
        summary(game, viewer, presence),
        notation(play.position().walls()),
        notation(play.plies().stream().map(Ply::move).toList()),
        play.status() == Status.PLAYING ? notation(play.position().legalMoves()) : List.of(),
        play.terms().start().toString(),
        play.departures().stream()
            .map(it -> new GameView.Departure(it.seat(), it.ply(), WireFormat.of(it.reason())))
            .toList(),
        play.plies().stream()
            .map(Ply::clock)
            .filter(Objects::nonNull)
            .map(Duration::toMillis)
            .toList(),
        game.takebacks().done().size(),
        game.takebackOffer()
            .map(it -> new GameView.TakebackOffer(it.ply(), it.seats(), it.declined()))
            .orElse(null));
  }

  public Page<GameSummary> summaries(Page<GameState> page, Viewer viewer) {
    preloadPlayers(page.items());
    return page.map(game -> summary(game, viewer));
  }

  /** Whether a view of the game needs no query. */
  public boolean playersCached(GameState game) {
    return game.players().stream().allMatch(player -> players.cached(player).isPresent());
  }

  /** Loads the players of many games into the cache with one query. */
  public void preloadPlayers(List<GameState> games) {
    players.getAll(games.stream().flatMap(game -> game.players().stream()).toList());
  }

  public static List<String> notation(List<?> moves) {
    return moves.stream().map(Object::toString).toList();
  }

  public @Nullable Long millisUntil(Optional<PlayTime> moment) {
    return moment.map(at -> clock.estimate().until(at).toMillis()).orElse(null);
  }

  /** The time left for a first move in a timed game; null once the clocks are running. */
  public @Nullable Long firstMoveInMs(Game play) {
    boolean opening =
        play.status() == Status.PLAYING && !play.clocks().isEmpty() && !play.clockRunning();
    return opening ? millisUntil(play.deadline().map(PlayTime::new)) : null;
  }

  public GameSummary summary(GameState game, Viewer viewer) {
    return summary(game, viewer, presence.of(game));
  }

  private GameSummary summary(GameState game, Viewer viewer, PresenceSnapshot presence) {
    Game play = game.play();
    Ending ending = play.ending();
    TimeControl control = play.terms().timeControl();
    PostGameState postGame = game.postGame();
    Rematch rematch =
        game.hasSecretRematch() && !viewer.seatedIn(game) ? Rematch.NONE : game.rematch();
    boolean playing = play.status() == Status.PLAYING;

    String code = viewer.seatedIn(game) ? game.origin().code() : null;
    return new GameSummary(
        game.id().toString(),
        WireFormat.of(play.status()),
        WireFormat.of(game.origin().source().shown()),
        Optional.ofNullable(game.origin().tournament())
            .filter(it -> !it.unlisted() || viewer.seatedIn(game))
            .map(it -> it.id().toString())
            .orElse(null),
        WireFormat.of(play.position().setup().mode()),
        play.position().setup().size(),
        game.policy().rated(),
        game.policy().rated() ? WireFormat.of(game.category()) : null,
        code,
        code == null ? null : viewer.baseUrl() + "/t/" + code,
        control == null ? null : GameSummary.Clock.of(Setups.clock(control)),
        play.clockRunning(),
        playing && clock.paused(),
        playing ? clock.resumesIn().map(Duration::toMillis).orElse(null) : null,
        firstMoveInMs(play),
        game.seatNumbers().mapToObj(seat -> seat(game, seat, presence)).toList(),
        hostSeat(game),
        play.position().toString(),
        game.ply(),
        playing ? Integer.valueOf(play.position().turn()) : null,
        ending == null ? null : ending.winner(),
        ending == null ? null : WireFormat.of(ending.reason()),
        ending != null && ENDED_BY_A_SEAT.contains(ending.reason()) ? ending.culprit() : null,
        postGame.voided(),
        rematch.offers(),
        rematch.rated(),
        Objects.toString(rematch.gameId(), null),
        rematch.declinedBy(),
        game.origin().details().title(),
        game.origin().details().playedOn(),
        game.origin().source() == Source.IMPORT && viewer.seatedIn(game)
            ? "" + viewer.player()
            : null,
        game.origin().createdAt(),
        postGame.endedAt(),
        game.version());
  }

  private static @Nullable Integer hostSeat(GameState game) {
    UUID host = game.origin().host();
    return host == null || game.play().status() != Status.WAITING
        ? null
        : game.seatNumbers()
            .filter(seat -> host.equals(game.seats().get(seat).player()))
            .boxed()
            .findFirst()
            .orElse(null);
  }

  private GameSummary.Seat seat(GameState game, int seat, PresenceSnapshot presence) {
    Position position = game.play().position();
    Level bot = game.seats().get(seat).bot();
    Instant now = clock.estimate().instant();
    Optional<Player> player = game.playerShownAt(seat).map(players::get);
    Optional<SeatRating> rating = player.flatMap(it -> game.seats().get(seat).ratingShownFor(it));
    return new GameSummary.Seat(
        player
            .map(it -> it.status() == Player.Status.ERASED ? ERASED_ID : "" + it.id())
            .orElse(null),
        player.map(Player::username).orElse(null),
        game.origin().details().names().get(seat),
        bot == null ? null : Integer.valueOf(bot.number()),
        bot != null || player.filter(Player::bot).isPresent(),
        player.filter(it -> it.guest() && it.status() != Player.Status.ERASED).isPresent(),
        rating.map(SeatRating::value).orElse(null),
        rating.map(SeatRating::provisional).orElse(null),
        rating.filter(it -> !game.postGame().voided()).map(SeatRating::change).orElse(null),
        position.pawn(seat).map(Square::toString).orElse(null),
        WireFormat.of(position.setup().goals().get(seat)),
        position.wallsLeft(seat),
        game.play().clock(seat, now).map(Duration::toMillis).orElse(null),
        game.play().reserve(seat, now).map(Duration::toMillis).orElse(null),
        position.hasLeft(seat),
        Optional.ofNullable(game.seats().get(seat).removal()).map(WireFormat::of).orElse(null),
        bot != null || presence.connected(game, seat),
        millisUntil(presence.claimableAt(game, seat)));
  }
}
