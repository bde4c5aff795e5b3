package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.quoridor.workbench.chaos.Audit;
import org.quoridor.workbench.chaos.Chaos;
import org.quoridor.workbench.chaos.Plant;
import org.quoridor.workbench.chaos.Testimony;
import org.quoridor.workbench.stack.Stack;
import org.quoridor.workbench.stack.Tables;

class ChaosIT {
  private static final Map<Plant, String> FOUND_AS =
      Map.of(
          Plant.LOST_MOVE, "an acknowledged move is lost",
          Plant.SECOND_RESULT, "a game has a second result",
          Plant.RATED_TWICE, "a rating does not count each game once",
          Plant.NOT_RATED, "a rated game is not in the ledger once",
          Plant.TWO_GAMES, "a player was in two queue games",
          Plant.STUCK_TICKET, "a ticket is stuck");

  @Test
  void aShortRunBreaksNoPromiseAndTheAuditFindsEveryPlantedFault() {
    try (Stack stack = new Stack(Stack.QUICK, 1)) {
      Testimony testimony = Chaos.run(stack.start(), 5, 1, System.out::println);
      Tables tables = new Tables(stack.database());

      assertThat(Audit.violations(tables, testimony)).isEmpty();
      assertThat(testimony.reconnectCount()).isPositive();

      for (Plant plant : Plant.values()) {
        assertThat(Audit.violations(plant.in(tables), testimony))
            .as(plant.name())
            .anyMatch(violation -> violation.startsWith(FOUND_AS.get(plant)));
      }
      assertThat(Audit.violations(tables, testimony)).as("no plant hides the next").isEmpty();
    }
  }
}
