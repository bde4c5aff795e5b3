package org.quoridor.postgres;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.cli.OperatorError;

/** A private PostgreSQL in a data directory: on loopback, with passwords, and durable. */
public final class Cluster {
  /** PostgreSQL's fast shutdown: it rolls back open work and does not wait for clients. */
  public static final String STOP_SIGNAL = "INT";

  private static final String OWNER = "quoridor";
  private static final String DATABASE = "postgres";

  private static final List<String> SETTINGS =
      List.of(
          "listen_addresses=127.0.0.1",
          "unix_socket_directories=",
          "fsync=on",
          "synchronous_commit=on",
          "max_connections=200",
          "shared_buffers=128MB",
          // Compiling a query costs more than any of ours takes to run.
          "jit=off",
          // A service that hangs inside a transaction must not hold its locks for ever.
          "idle_in_transaction_session_timeout=60s",
          // A failed statement's detail can quote the row, and rows hold hashes and keys.
          "log_error_verbosity=terse");

  private final Path home;
  private final Path data;
  private final int port;
  private final Programs programs;

  /** The cluster in the directory, which is made if it is not there yet. */
  public Cluster(Path home, int port) {
    this(home, port, Programs.server(major(home), home.toAbsolutePath()));
  }

  Cluster(Path home, int port, Programs programs) {
    this.home = home.toAbsolutePath();
    this.data = this.home.resolve("postgres");
    this.port = port;
    this.programs = programs;
    if (major(home).isEmpty()) {
      initialise();
    }
  }

  private static Optional<Integer> major(Path home) {
    return Optional.of(home.resolve("postgres/PG_VERSION"))
        .filter(Files::exists)
        .map(file -> Integer.valueOf(Folders.read(file)));
  }

  /** The superuser's login to the cluster in a directory. */
  public static Login login(Path home, int port) {
    String url = "jdbc:postgresql://127.0.0.1:" + port + "/" + DATABASE;
    return new Login(url, OWNER, Folders.read(passwordFile(home)));
  }

  public Login login() {
    return login(home, port);
  }

  private static Path passwordFile(Path home) {
    return home.resolve("postgres.password");
  }

  // Create the cluster under another name and then rename it, so that an interrupted start leaves
  // no partial cluster.
  private void initialise() {
    Path partial = home.resolve("postgres.partial");
    Folders.delete(partial);
    Folders.write(passwordFile(home), Login.randomPassword());
    Processes.Result result =
        Processes.run(
            unprivileged(
                programs.path("initdb"),
                "--pgdata=" + partial,
                "--username=" + OWNER,
                "--pwfile=" + passwordFile(home),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums"),
            Map.of());
    if (!result.succeeded()) {
      throw new OperatorError("PostgreSQL could not make its data directory: " + result.summary());
    }
    Uncheck.run(() -> Files.move(partial, data));
  }

  /** Starts the server. The caller must be the only user of the data directory. */
  public Process start(Path log) {
    clearLastServer();
    List<String> command =
        unprivileged(programs.path("postgres"), "-D", data.toString(), "-p", String.valueOf(port));
    SETTINGS.forEach(setting -> command.addAll(List.of("-c", setting)));
    return Processes.startTethered(command, Map.of(), STOP_SIGNAL, log);
  }

  /**
   * Removes the previous server's lock file, stopping that server if it still runs after its
   * launcher was killed. PostgreSQL would mistake a zombie or a reused pid for a live server.
   */
  private void clearLastServer() {
    Path lock = data.resolve("postmaster.pid");
    try {
      Files.readAllLines(lock).stream()
          .limit(1)
          .filter(line -> line.matches("\\d{1,10}"))
          .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
          .filter(last -> last.info().commandLine().orElse("").contains("-D " + data))
          .forEach(last -> Processes.stop(last, STOP_SIGNAL, Duration.ofSeconds(10)));
      Files.deleteIfExists(lock);
    } catch (NoSuchFileException stoppedCleanly) {
      return;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts the server and waits until it takes connections. */
  public Process startAndWait(Path log) {
    Process server = start(log);
    while (!accepting()) {
      if (!server.isAlive()) {
        throw new OperatorError("PostgreSQL did not start: see " + log + ".");
      }
      Processes.pause(Duration.ofMillis(50));
    }
    return server;
  }

  public boolean accepting() {
    try (Connection connection = login().connect()) {
      return connection.isValid(1);
    } catch (SQLException e) {
      return false;
    }
  }

  /**
   * PostgreSQL refuses to run as root. For root it runs in a user namespace or, where a container
   * forbids those, as {@code nobody} with the capability to access the data directory.
   */
  private static List<String> unprivileged(String... command) {
    List<String> line = new ArrayList<>();
    if (Processes.run(List.of("id", "-u"), Map.of()).summary().equals("0")) {
      line.addAll(
          Processes.run(List.of("sh", "-c", "unshare -U true"), Map.of()).succeeded()
              ? List.of("unshare", "-U")
              : List.of(
                  "setpriv",
                  "--reuid=65534",
                  "--regid=65534",
                  "--clear-groups",
                  "--inh-caps=+dac_override",
                  "--ambient-caps=+dac_override"));
    }
    line.addAll(List.of(command));
    return line;
  }
}
