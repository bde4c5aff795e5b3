package org.quoridor.launcher;

import picocli.CommandLine.Command;

/** The verbs of {@code ./quoridor} that run and keep a server. */
@Command(
    name = "quoridor",
    subcommands = {
      UpCommand.class,
      GatewayCommand.class,
      BackupCommand.class,
      RestoreCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(Terminal.run(new Main(), arguments));
  }
}
