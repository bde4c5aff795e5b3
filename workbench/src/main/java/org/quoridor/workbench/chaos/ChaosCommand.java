package org.quoridor.workbench.chaos;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.quoridor.launcher.Lifetime;
import org.quoridor.postgres.OperatorError;
import org.quoridor.workbench.stack.Stack;
import org.quoridor.workbench.stack.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Tests the server's promises under faults. */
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
  private @Nullable Plant plant;

  @Override
  public Integer call() {
    if (kills < 1) {
      throw new OperatorError("--kills must be at least 1.");
    }
    try (Lifetime lifetime = new Lifetime()) {
      System.out.println("Starting a stack...");
      Stack stack = lifetime.open(() -> new Stack(Stack.QUICK, 1), Stack::close).start();
      Testimony testimony = Chaos.run(stack, kills, seed, System.out::println);
      Tables tables = new Tables(stack.database());
      List<String> violations =
          Audit.violations(plant == null ? tables : plant.in(tables), testimony);
      violations.forEach(System.out::println);
      if (plant == null && !violations.isEmpty()) {
        stack.keep();
        System.out.println("The data and the logs are kept in " + stack.data());
      }
      System.out.printf(
          "%d kills, %d games, %d acknowledged moves, %d reconnects: %d violations%n",
          kills,
          testimony.gameCount(),
          testimony.moveCount(),
          testimony.reconnectCount(),
          violations.size());
      return violations.isEmpty() ? 0 : 1;
    }
  }
}
