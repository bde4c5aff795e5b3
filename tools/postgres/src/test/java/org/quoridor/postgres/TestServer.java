package org.quoridor.postgres;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A running PostgreSQL of one version. It is stopped when the tests end. */
record TestServer(Programs programs, Login superuser) {
  private static final AtomicInteger NAMES = new AtomicInteger();
  private static final List<TestServer> ALL = new ArrayList<>();

  /** The bundled version and every installed one, oldest first. */
  static synchronized List<TestServer> all() {
    if (ALL.isEmpty()) {
      Path home = Folders.temporary("quoridor-test");
      List<Process> processes = new ArrayList<>();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(processes, home)));
      Map<Integer, Programs> versions = new TreeMap<>();
      versions.put(Bundle.MAJOR, new Programs(Bundle.unpack(home.resolve("bundle")), Bundle.MAJOR));
      Programs.installed("postgres").forEach(found -> versions.putIfAbsent(found.major(), found));
      for (Programs programs : versions.values()) {
        Path folder = createFolder(home.resolve("version-" + programs.major()));
        Cluster cluster = new Cluster(folder, Processes.freePort(), programs);
        processes.add(cluster.startAndWait(folder.resolve("log")));
        ALL.add(new TestServer(programs, cluster.login()));
      }
    }
    return ALL;
  }

  private static Path createFolder(Path folder) {
    try {
      return Files.createDirectory(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void stop(List<Process> processes, Path home) {
    processes.forEach(
        server -> Processes.stop(server.toHandle(), Cluster.STOP_SIGNAL, Duration.ofSeconds(10)));
    Folders.delete(home);
  }

  /** A new database as a managed service gives it: its owner may create roles, and no more. */
  Login managedDatabase() throws SQLException {
    String name = "tenant" + NAMES.incrementAndGet();
    String password = Login.randomPassword();
    run(superuser, "create role %s login createrole password '%s'".formatted(name, password));
    run(superuser, "create database %1$s owner %1$s".formatted(name));
    return new Login(superuser.url().replaceAll("postgres$", name), name, password);
  }

  /** Runs statements, and returns the first column of what the first of them gives. */
  static List<String> run(Login login, String sql) throws SQLException {
    try (Connection connection = login.connect();
        Statement statement = connection.createStatement()) {
      List<String> values = new ArrayList<>();
      if (statement.execute(sql)) {
        ResultSet row = statement.getResultSet();
        while (row.next()) {
          values.add(row.getString(1));
        }
      }
      return values;
    }
  }

  /** Runs a client program, such as psql, connected as the login. */
  static Processes.Result client(
      String program, Login login, Map<String, String> environment, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                program,
                "--dbname=" + login.url().substring("jdbc:".length()),
                "--username=" + login.user()));
    command.addAll(List.of(arguments));
    Map<String, String> all = new TreeMap<>(environment);
    all.put("PGPASSWORD", login.password());
    return Processes.run(command, all);
  }

  @Override
  public String toString() {
    return "PostgreSQL " + programs.major();
  }
}
