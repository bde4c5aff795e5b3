package org.quoridor.game.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.GameError;

class RulesTest {
  private static final PlayTime START = new PlayTime(Instant.parse("2027-01-01T00:00:00Z"));
  private static final UUID FIRST = new UUID(0, 1);
  private static final UUID SECOND = new UUID(0, 2);

  private static GameState game(GamePolicy policy) {
    Terms terms = policy.terms(Position.start(Setups.of(SetupKey.STANDARD)), TimeControl.DEFAULT);
    return GameState.create(
        new Origin(
            new UUID(1, 0),
            Source.QUEUE,
            policy,
            null,
            null,
            START.instant(),
            null,
            null,
            ImportDetails.NONE),
        List.of(Seat.of(FIRST), Seat.of(SECOND)),
        Game.waiting(terms, START.instant()).start(START.instant()));
  }

  private static Decision move(GameState game, UUID player, String move, int ply) {
    return MoveRules.play(
        game,
        new PlayerMove(
            player,
            MoveNotation.parse(move).orElseThrow(),
            ply,
            null,
            Duration.ZERO,
            Contact.REQUESTS),
        START,
        START);
  }

  private static Decision.Changed changed(Decision decision) {
    assertThat(decision).isInstanceOf(Decision.Changed.class);
    return (Decision.Changed) decision;
  }

  private static Decision.Changed expiry(GameState game, Duration after) {
    return ((Decision.Late) EndingRules.expiry(game, START.plus(after)).orElseThrow()).expiry();
  }

  @Test
  void aMoveIsOneEventAndItsRepeatChangesNothing() {
    Decision.Changed moved = changed(move(game(GamePolicy.CASUAL), FIRST, "e2", 0));

    assertThat(moved.events()).containsExactly(GameEvent.MOVED);
    assertThat(moved.game().version()).isEqualTo(2);
    assertThat(move(moved.game(), FIRST, "e2", 0)).isEqualTo(Decision.UNCHANGED);
  }

  @Test
  void aRefusalIsAValueWithItsCode() {
    GameState game = game(GamePolicy.CASUAL);

    assertThat(move(game, SECOND, "e8", 0))
        .isEqualTo(new Decision.Refused(GameError.NOT_YOUR_TURN, "Seat 0 is to move."));
    assertThat(move(game, new UUID(0, 3), "e2", 0))
        .isEqualTo(Decision.refused(GameError.NOT_SEATED));
  }

  @Test
  void aGameEndsOnceWhateverHappensToItAfterwards() {
    Decision.Changed resigned = changed(EndingRules.resign(game(GamePolicy.CASUAL), FIRST, START));

    assertThat(resigned.events()).containsExactlyInAnyOrder(GameEvent.UPDATED, GameEvent.ENDED);
    assertThat(
            changed(
                    RematchRules.offer(
                        resigned.game(),
                        new RematchRules.Offer(FIRST, false, new UUID(2, 0), Instant.EPOCH)))
                .events())
        .containsExactly(GameEvent.UPDATED);
    assertThat(changed(EndingRules.voidResult(resigned.game())).events())
        .containsExactly(GameEvent.VOIDED);
  }

  @Test
  void thePolicySetsTheTimeForAFirstMoveAndWhatANoShowCosts() {
    GameState forfeits =
        game(new GamePolicy(false, true, true, Duration.ofMinutes(2), true, false));

    assertThat(EndingRules.expiry(forfeits, START.plus(Duration.ofSeconds(119)))).isEmpty();
    assertThat(expiry(forfeits, Duration.ofSeconds(121)).game().play().ending())
        .isEqualTo(new Ending(Reason.NO_SHOW, 1, 0));
    assertThat(
            expiry(
                    game(GamePolicy.of(Source.QUEUE, TimeControl.DEFAULT, true)),
                    Duration.ofSeconds(31))
                .game()
                .play()
                .ending())
        .isEqualTo(new Ending(Reason.NO_SHOW, null, 0));
  }
}
