package org.quoridor.game.view;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.Page;
import org.quoridor.common.api.Words;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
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
import org.quoridor.game.presence.Attendance;
import org.quoridor.game.presence.Presence;
import org.quoridor.game.store.Aftermath;
import org.quoridor.game.store.StoredGame;

/** Shows games: with names, with the clocks as of now, and with a table's code only to its own. */
@Singleton
public class Views {
  /** Stands for an erased account's id, which would otherwise tie its games together. */
  private static final String ERASED_ID = "erased";

  private static final Set<Reason> ENDED_BY_A_SEAT =
      Set.of(Reason.CANCELLED, Reason.RESIGNATION, Reason.NO_SHOW);

  private final PlayerDirectory players;
  private final Presence presence;
  private final PlayClock clock;

  Views(PlayerDirectory players, Presence presence, PlayClock clock) {
    this.players = players;
    this.presence = presence;
    this.clock = clock;
  }

  public GameView game(StoredGame game, Viewer viewer) {
    return game(game, viewer, presence.recent(game.id()));
  }

  public GameView game(StoredGame game, Viewer viewer, Attendance attendance) {
    Game play = game.play();
    return new GameView(
        summary(game, viewer, attendance),
        notation(play.position().walls()),
        notation(play.plies().stream().map(Ply::move).toList()),
        play.status() == Status.PLAYING ? notation(play.position().legalMoves()) : List.of(),
        play.position().toString(),
        play.terms().start().toString(),
        play.departures().stream()
            .map(it -> new GameView.Departure(it.seat(), it.ply(), Words.of(it.reason())))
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

  public Page<GameSummary> summaries(Page<StoredGame> page, Viewer viewer) {
    prepare(page.items());
    Map<UUID, Attendance> attendance =
        presence.current(page.items().stream().map(StoredGame::id).toList());
    return page.map(
        game -> summary(game, viewer, attendance.getOrDefault(game.id(), Attendance.NOBODY)));
  }

  /** Fetches the names for many games with one query. */
  public void prepare(List<StoredGame> games) {
    players.getAll(games.stream().flatMap(game -> game.players().stream()).toList());
  }

  public static List<String> notation(List<?> moves) {
    return moves.stream().map(Object::toString).toList();
  }

  /** The time left until an instant of play time, if there is one. */
  public @Nullable Long millisUntil(Optional<Instant> instant) {
    return instant
        .map(at -> Math.max(0, Duration.between(clock.shown(), at).toMillis()))
        .orElse(null);
  }

  /** Until a timed game's clocks start: the time left to move in. */
  public @Nullable Long firstMoveInMs(Game play) {
    boolean opening =
        play.status() == Status.PLAYING && !play.clocks().isEmpty() && !play.clockRunning();
    return opening ? millisUntil(play.deadline()) : null;
  }

  private GameSummary summary(StoredGame game, Viewer viewer, Attendance attendance) {
    Game play = game.play();
    Ending ending = play.ending();
    TimeControl control = play.terms().timeControl();
    Aftermath aftermath = game.aftermath();
    boolean playing = play.status() == Status.PLAYING;

    String code = viewer.seatedIn(game) ? game.origin().code() : null;
    return new GameSummary(
        game.id().toString(),
        Words.of(play.status()),
        Words.of(game.origin().kind()),
        Words.of(play.position().setup().mode()),
        play.position().setup().size(),
        game.origin().rated(),
        code,
        code == null ? null : viewer.baseUrl() + "/t/" + code,
        control == null
            ? null
            : new GameSummary.Clock(control.initial().toSeconds(), control.increment().toSeconds()),
        play.clockRunning(),
        playing && clock.paused(),
        playing ? clock.resumesIn().map(Duration::toMillis).orElse(null) : null,
        firstMoveInMs(play),
        game.seatNumbers().mapToObj(seat -> seat(game, seat, attendance)).toList(),
        game.ply(),
        playing ? Integer.valueOf(play.position().turn()) : null,
        ending == null ? null : ending.winner(),
        ending == null ? null : Words.of(ending.reason()),
        ending != null && ENDED_BY_A_SEAT.contains(ending.reason()) ? ending.culprit() : null,
        aftermath.voided(),
        aftermath.rematchOffers(),
        aftermath.rematchGameId() == null ? null : aftermath.rematchGameId().toString(),
        aftermath.rematchDeclinedBy(),
        game.origin().createdAt(),
        aftermath.endedAt(),
        game.version());
  }

  private GameSummary.Seat seat(StoredGame game, int seat, Attendance attendance) {
    Position position = game.play().position();
    Level bot = game.seats().get(seat).bot();
    Optional<Player> player =
        Optional.ofNullable(game.seats().get(seat).player()).map(players::get);
    return new GameSummary.Seat(
        player
            .map(it -> it.status() == Player.Status.ERASED ? ERASED_ID : "" + it.id())
            .orElse(null),
        player.map(Player::username).orElse(null),
        bot == null ? null : Integer.valueOf(bot.number()),
        position.pawn(seat).map(Square::toString).orElse(null),
        Words.of(position.setup().goals().get(seat)),
        position.wallsLeft(seat),
        game.play().clock(seat, clock.shown()).map(Duration::toMillis).orElse(null),
        position.hasLeft(seat),
        Optional.ofNullable(game.seats().get(seat).removal()).map(Words::of).orElse(null),
        bot != null || attendance.connected(game, seat),
        millisUntil(attendance.claimableAt(game, seat)));
  }
}
