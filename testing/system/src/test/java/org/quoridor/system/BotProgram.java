package org.quoridor.system;

import static org.quoridor.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.ServerStack;

/** A program that plays for a new bot account. */
public final class BotProgram implements AutoCloseable {
  private final Person account;
  private final Path log;
  private final Process process;

  public BotProgram(Server server, Path folder, List<String> command) {
    account = server.bot();
    log = folder.resolve(account.name() + ".log");
    String token =
        account.http().post("/auth/api-tokens", "{'name': 'test'}").is(201).text("/apiToken");
    process =
        Processes.startTethered(
            command,
            Map.of(
                "QUORIDOR_API_TOKEN",
                token,
                "QUORIDOR_URL",
                server.url().toString(),
                "QUORIDOR_SKIP_BUILD",
                "1"),
            "TERM",
            log);
    eventually()
        .until(
            () ->
                server
                    .anonymous()
                    .get("/presence/online?pool=bots")
                    .items("/username")
                    .contains(account.name()));
  }

  /** Runs {@code ./quoridor bot} with the project's own engine. */
  public static BotProgram withOurEngine(Server server, Path folder, String... options) {
    String engine = "\"%s\" engine --level 2".formatted(Installation.home().resolve("quoridor"));
    return new BotProgram(
        server,
        folder,
        Stream.concat(
                ServerStack.command(Map.of(), "bot", engine, "--server", server.url()).stream(),
                Stream.of(options))
            .toList());
  }

  public Person account() {
    return account;
  }

  public Process process() {
    return process;
  }

  public String output() {
    return Folders.read(log);
  }

  @Override
  public void close() {
    process.destroy();
  }
}
