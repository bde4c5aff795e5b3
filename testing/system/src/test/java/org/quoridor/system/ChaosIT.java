package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.quoridor.workbench.chaos.Audit;
import org.quoridor.workbench.chaos.Chaos;
import org.quoridor.workbench.chaos.ClientLog;
import org.quoridor.workbench.chaos.InjectedFault;
import org.quoridor.workbench.client.DatabaseClient;
import org.quoridor.workbench.client.ServerStack;

class ChaosIT {
  private static final Map<InjectedFault, String> FOUND_AS =
      Map.ofEntries(
          Map.entry(InjectedFault.WRONG_SCORE, "a score does not follow from the games"),
          Map.entry(InjectedFault.PAIRING_WITHOUT_GAME, "a pairing has not one game"),
          Map.entry(
              InjectedFault.SECOND_DAILY_GAME, "the queue gave two players a second daily game"),
          Map.entry(InjectedFault.ROUND_ROBIN_WITHOUT_GAME, "a round robin lacks a game"),
          Map.entry(InjectedFault.LOST_MOVE, "an acknowledged move is lost"),
          Map.entry(InjectedFault.SECOND_RESULT, "a game has a second result"),
          Map.entry(InjectedFault.RATED_TWICE, "a rating does not count each game once"),
          Map.entry(InjectedFault.NOT_RATED, "a rated game is not in the ledger once"),
          Map.entry(InjectedFault.TWO_GAMES, "a player was in two exclusive games"),
          Map.entry(InjectedFault.CHALLENGE_WITHOUT_GAME, "an accepted challenge has not one game"),
          Map.entry(InjectedFault.STUCK_CHALLENGE, "a challenge is stuck"),
          Map.entry(InjectedFault.LOST_REMATCH, "an agreed rematch has not one game"),
          Map.entry(InjectedFault.STUCK_EVENT, "an event is stuck"),
          Map.entry(InjectedFault.STUCK_TICKET, "a ticket is stuck"));

  @Test
  void aShortRunBreaksNoPromiseAndTheAuditFindsEveryPlantedFault() {
    try (ServerStack stack = new ServerStack(ServerStack.QUICK, 1)) {
      ClientLog clientLog = Chaos.run(stack.start(), 5, 1, System.out::println);
      DatabaseClient tables = new DatabaseClient(stack.database());

      assertThat(Audit.violations(tables, clientLog)).isEmpty();
      assertThat(clientLog.reconnectCount()).isPositive();

      for (InjectedFault fault : InjectedFault.values()) {
        assertThat(Audit.violations(fault.in(tables), clientLog))
            .as(fault.name())
            .anyMatch(violation -> violation.startsWith(FOUND_AS.get(fault)));
      }
      assertThat(Audit.violations(tables, clientLog)).as("no plant hides the next").isEmpty();
    }
  }
}
