package org.quoridor.launcher;

import org.quoridor.cli.CommandLines;

/** The entry point of the verbs that run, back up and restore a server. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(
        CommandLines.of(
                UpCommand.class, GatewayCommand.class, BackupCommand.class, RestoreCommand.class)
            .execute(arguments));
  }
}
