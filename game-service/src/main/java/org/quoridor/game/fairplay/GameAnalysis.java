package org.quoridor.game.fairplay;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.quoridor.contracts.DeepTally;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.PlayTally;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Wall;
import org.quoridor.engine.bot.Assessment;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.domain.GameState;

/**
 * The fair-play analysis of one finished game for two, a position at a time. A deep one looks again
 * at each move that the routine search would not have played. The detector of engine moves is
 * fitted to 9×9, so it is given no moves from 7×7.
 */
final class GameAnalysis {

  /** A loser who gives up with this lead in steps, or a better one, still had a game to play. */
  private static final double NOT_BEHIND = -1;

  private static final Level QUICK = new Level(4);

  private final GameState game;
  private final List<Position> positions;
  private final List<EngineRequestRepository.EngineRequest> requests;
  private final List<SeatTotals> seats = List.of(new SeatTotals(), new SeatTotals());
  private final boolean deep;
  private int ply = Assessment.OPENING_PLIES;

  private static final class SeatTotals {
    PlayTally play = PlayTally.NONE;
    int asked;
    int followed;
    final Set<UUID> askedBy = new TreeSet<>();
  }

  GameAnalysis(GameState game, List<EngineRequestRepository.EngineRequest> requests, boolean deep) {
    this.game = game;
    this.deep = deep;
    this.requests = requests;
    positions = positionsOf(game.play());
    if (deep) {
      seats.forEach(seat -> seat.play = seat.play.plus(DeepTally.NONE));
    }
  }

  /** The position before each move that is analysed. */
  static List<Position> positionsOf(Game game) {
    return game.positions().stream().limit(Assessment.MAX_PLIES).toList();
  }

  boolean done() {
    return ply >= positions.size();
  }

  void assessNextMove(Thinker thinker) {
    Ply played = game.play().plies().get(ply);
    Position before = positions.get(ply);
    SeatTotals seat = seats.get(played.seat());
    thinker
        .assess(before, played.move())
        .ifPresent(
            move -> {
              if (before.setup().equals(Setup.STANDARD)) {
                seat.play = seat.play.plus(tally(thinker, move));
              }
              String notation = before.toString();
              List<EngineRequestRepository.EngineRequest> matching =
                  requests.stream().filter(request -> request.position().equals(notation)).toList();
              seat.asked += matching.isEmpty() ? 0 : 1;
              seat.followed +=
                  matching.stream()
                          .anyMatch(request -> request.move().equals(played.move().toString()))
                      ? 1
                      : 0;
              matching.forEach(request -> seat.askedBy.add(request.player()));
            });
    ply++;
  }

  private PlayTally tally(Thinker thinker, Assessment move) {
    PlayTally routine =
        PlayTally.of(move.hard(), MoveTally.of(move.agreed(), move.loss(), millisTaken()));
    if (!deep || move.agreed()) {
      return routine;
    }
    Assessment checked =
        thinker.assessDeeply(positions.get(ply), game.play().plies().get(ply).move()).orElseThrow();
    return routine.plus(DeepTally.of(checked.agreed(), checked.loss()));
  }

  private long millisTaken() {
    List<Ply> plies = game.play().plies();
    return Math.max(
        0,
        clockAfter(plies.get(ply - 2))
            .plus(timeControl().increment())
            .minus(clockAfter(plies.get(ply)))
            .toMillis());
  }

  Event.GameAnalysed result(Thinker thinker) {
    List<Event.GameAnalysed.SeatAnalysis> results =
        game.seatNumbers()
            .mapToObj(
                number -> {
                  SeatTotals seat = seats.get(number);
                  return new Event.GameAnalysed.SeatAnalysis(
                      game.players().get(number),
                      seat.play,
                      seat.asked,
                      seat.followed,
                      seat.askedBy.stream().limit(5).toList());
                })
            .toList();
    return new Event.GameAnalysed(
        game.id(), results, thrown(thinker), Objects.requireNonNull(game.postGame().endedAt()));
  }

  private boolean thrown(Thinker thinker) {
    Ending ending = Objects.requireNonNull(game.play().ending());
    int loser = 1 - Objects.requireNonNull(ending.winner());
    List<Ply> own = game.play().plies().stream().filter(played -> played.seat() == loser).toList();
    return switch (ending.reason()) {
      case GOAL -> own.stream().noneMatch(played -> played.move() instanceof Wall);
      case RESIGNATION, ABANDONMENT -> leadOf(loser, thinker) >= NOT_BEHIND;
      // Running out of time is ordinary, unless a third of a live clock was left to run down.
      case TIMEOUT ->
          !own.isEmpty()
              && game.pace() == Pace.LIVE
              && clockAfter(own.get(own.size() - 1))
                      .multipliedBy(3)
                      .compareTo(timeControl().initial())
                  > 0
              && leadOf(loser, thinker) >= NOT_BEHIND;
      default -> false;
    };
  }

  private double leadOf(int seat, Thinker thinker) {
    Position last = game.play().position();
    double lead = thinker.advise(last, QUICK, () -> false).score();
    return last.turn() == seat ? lead : -lead;
  }

  private TimeControl timeControl() {
    return Objects.requireNonNull(game.play().terms().timeControl(), "A rated game is timed");
  }

  private static Duration clockAfter(Ply played) {
    return Objects.requireNonNull(played.clock());
  }
}
