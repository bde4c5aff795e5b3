package org.quoridor.workbench;

import org.quoridor.cli.CommandLines;
import org.quoridor.workbench.bench.BenchCommand;
import org.quoridor.workbench.chaos.ChaosCommand;

/** The entry point of the verbs that act as a server's clients. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(
        CommandLines.of(DemoCommand.class, ChaosCommand.class, BenchCommand.class)
            .execute(arguments));
  }
}
