package org.quoridor.workbench;

import org.quoridor.launcher.Terminal;
import org.quoridor.workbench.bench.BenchCommand;
import org.quoridor.workbench.chaos.ChaosCommand;
import org.quoridor.workbench.demo.DemoCommand;
import picocli.CommandLine.Command;

/** The verbs of {@code ./quoridor} that act as a server's clients. */
@Command(
    name = "quoridor",
    subcommands = {DemoCommand.class, ChaosCommand.class, BenchCommand.class})
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(Terminal.run(new Main(), arguments));
  }
}
