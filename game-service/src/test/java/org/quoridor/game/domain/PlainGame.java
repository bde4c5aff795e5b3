package org.quoridor.game.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.platform.api.ErrorCode;

/**
 * A game that is played through the rules alone, with no service. Seat {@code n} is {@code
 * player(n)}'s.
 */
public final class PlainGame {
  private GameState state;
  private PlayTime now;
  private Decision.Changed lastChange;

  public PlainGame(GameState state, PlayTime now) {
    this.state = state;
    this.now = now;
  }

  static PlainGame of(Source source, boolean rated, int players, TimeControl clock) {
    GamePolicy policy = GamePolicy.of(source, clock, rated);
    Instant start = Instant.parse("2027-01-01T00:00:00Z");
    Terms terms =
        policy.terms(Position.start(Setups.of(new SetupKey("classic", 9, players))), clock);
    return new PlainGame(
        GameState.create(
            new Origin(
                new UUID(1, 0), source, policy, null, null, start, null, null, ImportDetails.NONE),
            IntStream.range(0, players).mapToObj(seat -> Seat.of(player(seat))).toList(),
            Game.waiting(terms, start).start(start)),
        new PlayTime(start));
  }

  static PlainGame table(int players) {
    return of(Source.FRIEND, false, players, TimeControl.DEFAULT);
  }

  static UUID player(int seat) {
    return new UUID(0, seat);
  }

  GameState state() {
    return state;
  }

  public Decision.Changed lastChange() {
    return lastChange;
  }

  /** Keeps the game that the rule gives, if it changes it. */
  Decision apply(BiFunction<GameState, PlayTime, Decision> rule) {
    Decision decision = rule.apply(state, now);
    if (decision instanceof Decision.Changed change) {
      lastChange = change;
      state = change.game();
    }
    return decision;
  }

  /** Plays the moves, which have spaces between them, each by the seat whose turn it is. */
  public PlainGame play(String moves) {
    for (String text : moves.split(" ")) {
      UUID mover = state.seats().get(state.play().position().turn()).player();
      PlayerMove move =
          new PlayerMove(
              mover,
              MoveNotation.parse(text).orElseThrow(),
              null,
              null,
              Duration.ZERO,
              Contact.REQUESTS);
      assertThat(apply((game, time) -> MoveRules.play(game, move, time, time)))
          .as(text)
          .isInstanceOf(Decision.Changed.class);
    }
    return this;
  }

  Decision resign(int seat) {
    return apply((game, time) -> EndingRules.resign(game, player(seat), time));
  }

  Decision takeBack(int seat, int ply) {
    return apply((game, time) -> TakebackRules.offer(game, player(seat), ply, time));
  }

  /** Lets time pass, and applies a deadline that has passed. */
  PlainGame pass(Duration time) {
    now = now.plus(time);
    EndingRules.expiry(state, now)
        .ifPresent(late -> apply((game, at) -> ((Decision.Late) late).expiry()));
    return this;
  }

  static void assertRefused(Decision decision, ErrorCode code, String... words) {
    assertThat(decision)
        .isInstanceOfSatisfying(
            Decision.Refused.class,
            refused -> {
              assertThat(refused.code()).isEqualTo(code);
              Stream.of(words).forEach(word -> assertThat(refused.detail()).contains(word));
            });
  }
}
