package org.quoridor.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.quoridor.postgres.TestServer.run;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Both ways to make the services' roles work for an owner who is no superuser. */
@ParameterizedClass
@MethodSource("org.quoridor.postgres.TestServer#all")
class ManagedDatabaseTest {
  private final String password = "$'\\:" + Login.randomPassword();
  private final TestServer server;

  ManagedDatabaseTest(TestServer server) {
    this.server = server;
  }

  @Test
  void theLauncherGivesEachServiceARole() throws SQLException {
    Login owner = server.managedDatabase();

    Schemas.provision(owner);

    assertKeptApart(Schemas.provision(owner)::login);
  }

  @Test
  void initSqlGivesEachServiceARole() throws SQLException {
    Login owner = server.managedDatabase();

    Processes.Result result = runInitSql(owner, password);

    assertThat(result.exitCode()).as(result.output()).isZero();
    assertThat(result.output()).contains("set log_error_verbosity to terse");
    assertKeptApart(service -> new Login(owner.url(), service, password));
    Login game = new Login(owner.url(), "game", password);
    assertThat(run(game, "show jit")).containsExactly("off");
    assertThat(run(game, "show idle_in_transaction_session_timeout")).containsExactly("1min");
    dropRoles(owner);
  }

  @Test
  void aRestoreGivesTheTablesToTheRolesOfInitSql(@TempDir Path folder) throws SQLException {
    Login original = server.managedDatabase();
    Schemas.provision(original);
    for (String schema : List.of("events", "game", "rating", "matchmaking")) {
      run(original, "create table " + schema + ".kept as select 7");
    }
    Backups.write(original, folder.resolve("backup"));
    Login owner = server.managedDatabase();
    runInitSql(owner, password);

    Backups.restore(BackupFile.of(folder.resolve("backup")), owner);

    assertThat(
            run(
                new Login(owner.url(), "game", password),
                "table game.kept union all table events.kept"))
        .containsExactly("7", "7");
    dropRoles(owner);
  }

  @Test
  void aSuperuserAlsoKeepsRowsOutOfTheLog() throws SQLException {
    Login owner = server.managedDatabase();
    Login superuser =
        new Login(owner.url(), server.superuser().user(), server.superuser().password());

    Processes.Result result = runInitSql(superuser, password);

    assertThat(result.exitCode()).as(result.output()).isZero();
    assertThat(run(new Login(owner.url(), "rating", password), "show log_error_verbosity"))
        .containsExactly("terse");
    dropRoles(owner);
  }

  @Test
  void initSqlChangesNothingIfAPasswordIsMissing() throws SQLException {
    Login owner = server.managedDatabase();

    Processes.Result result = runInitSql(owner, "");

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.output()).contains("RATING_DB_PASSWORD");
    assertThat(run(owner, "select rolname from pg_roles where rolname in ('events', 'game')"))
        .isEmpty();
  }

  private Processes.Result runInitSql(Login login, String ratingPassword) {
    return TestServer.client(
        Programs.newest("psql").orElseGet(() -> abort("psql is not installed")).path("psql"),
        login,
        Map.of(
            "GAME_DB_PASSWORD", password,
            "RATING_DB_PASSWORD", ratingPassword,
            "MATCHMAKING_DB_PASSWORD", password),
        "--no-psqlrc",
        "--file=../../deploy/kubernetes/init.sql");
  }

  /** The script's roles belong to the whole server, which other tests use too. */
  private void dropRoles(Login owner) throws SQLException {
    run(server.superuser(), "drop database " + owner.user() + " with (force)");
    run(server.superuser(), "drop role game, rating, matchmaking, events");
  }

  private static void assertKeptApart(Function<String, Login> logins) throws SQLException {
    // As the services do, the first makes the shared table as the owner of its schema.
    run(
        logins.apply("game"),
        "select set_config('role', pg_get_userbyid(nspowner), false) from pg_namespace"
            + " where nspname = 'events'; create table events.shared (service text)");
    for (String service : Schemas.SERVICES) {
      run(
          logins.apply(service),
          "create table %1$s.own (); insert into events.shared values ('%1$s')".formatted(service));
    }
    assertThat(run(logins.apply("rating"), "table events.shared")).isEqualTo(Schemas.SERVICES);
    assertThatThrownBy(() -> run(logins.apply("game"), "table rating.own"))
        .hasMessageContaining("permission denied for schema rating");
  }
}
