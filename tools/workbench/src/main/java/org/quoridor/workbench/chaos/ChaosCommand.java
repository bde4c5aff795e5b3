package org.quoridor.workbench.chaos;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.workbench.client.DatabaseClient;
import org.quoridor.workbench.client.ServerStack;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Tests the server's guarantees under faults. */
@Command(
    name = "chaos",
    description =
        "Play rated games on a stack of its own while killing, hanging and restarting its parts,"
            + " then audit them.")
public final class ChaosCommand implements Callable<Integer> {
  @Option(names = "--kills", description = "How many times to kill -9 (default: ${DEFAULT-VALUE}).")
  private int kills = 8;

  @Option(
      names = "--seed",
      description = "Fixes the order of the faults (default: ${DEFAULT-VALUE}).")
  private int seed = 1;

  @Option(
      names = "--plant",
      description =
          "Damage the data before the audit, which must then fail: ${COMPLETION-CANDIDATES}.")
  private @Nullable InjectedFault fault;

  @Override
  public Integer call() {
    if (kills < 1) {
      throw new OperatorError("--kills must be at least 1.");
    }
    try (ResourceScope scope = new ResourceScope()) {
      System.out.println("Starting a stack...");
      ServerStack stack =
          scope.open(() -> new ServerStack(ServerStack.QUICK, 1), ServerStack::close).start();
      ClientLog clientLog = Chaos.run(stack, kills, seed, System.out::println);
      DatabaseClient tables = new DatabaseClient(stack.database());
      List<String> violations =
          Audit.violations(fault == null ? tables : fault.in(tables), clientLog);
      violations.forEach(System.out::println);
      if (fault == null && !violations.isEmpty()) {
        stack.keep();
        System.out.println("The data and the logs are kept in " + stack.data());
      }
      System.out.printf(
          "%d kills, %d games, %d acknowledged moves, %d reconnects: %d violations%n",
          kills,
          clientLog.gameCount(),
          clientLog.moveCount(),
          clientLog.reconnectCount(),
          violations.size());
      return violations.isEmpty() ? 0 : 1;
    }
  }
}
