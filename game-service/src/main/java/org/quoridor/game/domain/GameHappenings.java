package org.quoridor.game.domain;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.contracts.Pace;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.TimeControl;

/**
 * What a game's players are told while they are away from it. Each event replaces the one before
 * it.
 */
public final class GameHappenings {
  /** A turn's two warnings come between one version of a game and the next. */
  private static final long EVENTS_PER_VERSION = 3;

  private final GameState game;
  private final Predicate<UUID> away;
  private final Instant now;

  /** Takes the test of whether a player is away from the game. */
  public GameHappenings(GameState game, Predicate<UUID> away, Instant now) {
    this.game = game;
    this.away = away;
    this.now = now;
  }

  /** Whether a game tells of each turn: it is between people, and not live. */
  public static boolean tellsOfTurns(GameState game) {
    return game.pace() != Pace.LIVE && game.play().started() && game.players().size() > 1;
  }

  /** To those who have yet to move. */
  public Event.Happened started(Duration life) {
    return event(
        0,
        toEach(
            HappeningType.GAME_START,
            life,
            seat -> !game.play().hasMoved(seat),
            seat ->
                game.play().awaits(seat)
                    ? facts(Facts.Variant.TO_MOVE, seat).onTurn(picture(), null)
                    : facts(null, seat)));
  }

  public Event.Happened turn() {
    return event(
        0,
        toEach(
            HappeningType.YOUR_TURN,
            Happening.LONGEST_LIFE,
            game.play()::awaits,
            seat -> facts(null, seat).onTurn(picture(), null)));
  }

  public Event.Happened timeLow(LowTimeWarning warning, PlayTime playTime) {
    Instant runsOutAt = now.plus(playTime.until(warning.runsOutAt()));
    return event(
        warning.reserveFollows() ? 1 : 2,
        toEach(
            HappeningType.TIME_LOW,
            Happening.LONGEST_LIFE,
            game.play()::awaits,
            seat ->
                facts(warning.reserveFollows() ? Facts.Variant.RESERVE : null, seat)
                    .onTurn(picture(), runsOutAt)));
  }

  /** Not to the player who ended it by their own move or request. */
  public Event.Happened finished() {
    Ending ending = Objects.requireNonNull(game.play().ending());
    Integer winner = ending.winner();
    Integer actor =
        switch (ending.reason()) {
          case GOAL -> winner;
          case RESIGNATION, CANCELLED -> ending.culprit();
          default -> null;
        };
    return event(
        0,
        toEach(
            HappeningType.GAME_FINISH,
            Happening.LONGEST_LIFE,
            seat -> !Objects.equals(actor, seat),
            seat ->
                facts(
                    winner == null
                        ? Facts.Variant.ABORTED
                        : winner == seat ? Facts.Variant.WON : Facts.Variant.LOST,
                    seat)));
  }

  /**
   * An open offer, to those who have not agreed to it. It leaves the news of the game's end alone.
   */
  public Event.Happened rematch() {
    Rematch rematch = game.rematch();
    List<UUID> offering =
        rematch.offers().stream()
            .flatMap(seat -> Stream.ofNullable(game.seats().get(seat).player()))
            .toList();
    return new Event.Happened(
        Happening.subject("rematch of " + game.id()),
        game.version(),
        toEach(
            HappeningType.CHALLENGE,
            Pace.OFFERS_WAIT,
            seat -> rematch.open() && !rematch.offers().contains(seat),
            seat ->
                Facts.game(
                    Facts.Variant.REMATCH, game.id(), offering, terms(game, rematch.rated()))));
  }

  private Event.Happened event(int step, List<Happening> happenings) {
    return new Event.Happened(game.id(), EVENTS_PER_VERSION * game.version() + step, happenings);
  }

  private List<Happening> toEach(
      HappeningType type, Duration life, IntPredicate concerned, IntFunction<Facts> facts) {
    return game.seatNumbers()
        .filter(concerned)
        .boxed()
        .flatMap(
            seat ->
                Stream.ofNullable(game.seats().get(seat).player())
                    .filter(away)
                    .map(player -> Happening.tell(type, player, now.plus(life), facts.apply(seat))))
        .toList();
  }

  private Facts facts(Facts.@Nullable Variant variant, int seat) {
    List<UUID> opponents =
        game.players().stream()
            .filter(player -> !player.equals(game.seats().get(seat).player()))
            .toList();
    return Facts.game(variant, game.id(), opponents, terms(game, game.policy().rated()));
  }

  public static Facts.Terms terms(GameState game, boolean rated) {
    TimeControl clock = game.play().terms().timeControl();
    return new Facts.Terms(
        Setups.key(game.play().position().setup()),
        rated,
        clock == null ? null : Setups.clock(clock));
  }

  private Facts.Picture picture() {
    Position position = game.play().position();
    return Pictures.of(
        position,
        position.turn(),
        game.ply() == 0 ? null : game.play().plies().get(game.ply() - 1).move().toString());
  }
}
