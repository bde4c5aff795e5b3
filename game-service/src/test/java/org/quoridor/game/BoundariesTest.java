package org.quoridor.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.quoridor.common.api.SetupKey;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.Setup;
import org.quoridor.game.store.Setups;
import org.quoridor.game.view.Refusals;
import org.quoridor.testing.ServiceBoundaries;

class BoundariesTest extends ServiceBoundaries {
  BoundariesTest() {
    super("org.quoridor.game", "org.quoridor.engine");
  }

  @Test
  void theQueueKnowsExactlyTheEnginesSetUps() {
    assertThat(Setup.ALL.stream().map(Setups::key))
        .containsExactlyInAnyOrderElementsOf(SetupKey.ALL);
  }

  @Test
  void everyRefusalOfTheEngineHasAnErrorCode() {
    assertThat(Refusal.values())
        .allSatisfy(refusal -> assertThat(Refusals.of(refusal).code().status()).isIn(409, 422));
  }
}
