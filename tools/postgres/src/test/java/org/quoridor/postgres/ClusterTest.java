package org.quoridor.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterTest {
  @TempDir static Path home;
  private static Process server;
  private static Login owner;

  @BeforeAll
  static void start() {
    Cluster cluster = new Cluster(home, Processes.freePort());
    server = cluster.startAndWait(home.resolve("log"));
    owner = cluster.login();
  }

  @AfterAll
  static void stop() {
    Processes.stop(server.toHandle(), Cluster.STOP_SIGNAL, Duration.ofSeconds(10));
  }

  private static String run(Login login, String sql) throws SQLException {
    try (Connection connection = login.connect();
        Statement statement = connection.createStatement()) {
      ResultSet row = statement.execute(sql) ? statement.getResultSet() : null;
      return row != null && row.next() ? row.getString(1) : null;
    }
  }

  @Test
  void itIsDurableOnLoopbackAndNeedsAPassword() throws SQLException {
    assertThat(run(owner, "show fsync")).isEqualTo("on");
    assertThat(run(owner, "show synchronous_commit")).isEqualTo("on");
    assertThat(run(owner, "show listen_addresses")).isEqualTo("127.0.0.1");
    assertThatThrownBy(() -> new Login(owner.url(), owner.user(), "guess").connect())
        .hasMessageContaining("password authentication failed");
  }

  @Test
  void aServiceReachesItsOwnSchemaAndEventsButNoOther() throws SQLException {
    Schemas.provision(owner);
    Schemas schemas = Schemas.provision(owner);
    run(schemas.login("rating"), "create table rating.secrets(); create table events.shared()");
    assertThatThrownBy(() -> run(schemas.login("game"), "select from rating.secrets"))
        .hasMessageContaining("permission denied for schema rating");
  }

  @Test
  void anOwnerWhoCannotCreateRolesSharesTheirLogin() throws SQLException {
    String password = Login.randomPassword();
    run(owner, "create role tenant login password '" + password + "'");
    run(owner, "create database rented owner tenant");
    Login tenant = new Login(owner.url().replaceAll("postgres$", "rented"), "tenant", password);
    assertThat(Schemas.provision(tenant).login("game")).isEqualTo(tenant);
    assertThat(run(tenant, "select to_regnamespace('game')")).isEqualTo("game");
  }

  @Test
  void aDirectoryOfAMissingVersionNamesBothWaysOut(@TempDir Path other) throws Exception {
    Files.writeString(Files.createDirectory(other.resolve("postgres")).resolve("PG_VERSION"), "99");
    assertThatThrownBy(() -> new Cluster(other, 1))
        .hasMessageContainingAll(
            "needs PostgreSQL 99", "install it", "restore --data NEW_DIR FILE");

    Path backups = Files.createDirectory(other.resolve("backups"));
    Files.createFile(backups.resolve("20250101T040000Z-nightly.dump"));
    Path newest = Files.createFile(backups.resolve("20250102T040000Z-nightly.dump"));
    assertThatThrownBy(() -> new Cluster(other, 1))
        .hasMessageContainingAll("install it", "2025-01-02T04:00:00Z", "NEW_DIR '" + newest + "'");
  }

  @Test
  void theBundledServerReplacesAnOlderCopyOnceAndKeepsItsMajorVersion(@TempDir Path programs)
      throws Exception {
    Path old = Files.createFile(Files.createDirectory(programs.resolve("bin")).resolve("old"));
    Files.writeString(programs.resolve(Bundle.CHECKSUM), "another archive's");

    Path bin = Bundle.checkRuns(Bundle.unpack(programs));

    assertThat(old).doesNotExist();
    Path mark = Files.createFile(bin.resolve("mark"));
    Bundle.unpack(programs);
    assertThat(mark).exists();
    assertThat(
            Processes.run(List.of(bin.resolve("postgres").toString(), "--version"), Map.of())
                .output())
        .contains("(PostgreSQL) 17", "(PostgreSQL) " + Bundle.MAJOR);
  }

  /** On musl a program for glibc fails in the same way: its loader is not there. */
  @Test
  void aBundleThatCannotRunSaysWhyAndWhatToDo(@TempDir Path bin) throws Exception {
    Path program = Files.writeString(bin.resolve("postgres"), "#!" + bin.resolve("loader") + "\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    assertThatThrownBy(() -> Bundle.checkRuns(bin))
        .hasMessageContainingAll("musl", "Install PostgreSQL", "QUORIDOR_DATABASE_URL");
  }

  @Test
  void aUrlIsReadWithItsEncodingAndNeverEchoed() {
    assertThat(Login.parse("URL", "postgres://ada:p%40s+s@db_1:6543/play?sslmode=require"))
        .isEqualTo(new Login("jdbc:postgresql://db_1:6543/play?sslmode=require", "ada", "p@s+s"));
    assertThatThrownBy(() -> Login.parse("URL", "mysql://ada:two words@db/play"))
        .hasMessageStartingWith("URL must look like")
        .hasMessageNotContaining("two words");
  }
}
