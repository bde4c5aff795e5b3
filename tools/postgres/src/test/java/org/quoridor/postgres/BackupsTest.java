package org.quoridor.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.quoridor.postgres.TestServer.run;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BackupsTest {
  /** Every kind of object that a backup holds, and values that are hard to copy. */
  private static final String GAME =
      """
      set search_path = game;
      create function shout(text) returns text language sql immutable as 'select upper($1)';
      create sequence tickets start 7 increment 3;
      create table games (
        id bigint generated always as identity primary key,
        number serial,
        gone int,
        "Name; odd" text collate "C" not null default shout('x') check (length("Name; odd") > 0),
        size int generated always as (length("Name; odd")) stored,
        score double precision,
        seats uuid[],
        at timestamptz default '-infinity',
        rematch bigint references games on delete cascade,
        unique (number, size)
      ) with (fillfactor = 70);
      alter table games drop column gone;
      create index by_seat on games ((seats[1]), id desc) include (score) where score > 0;
      create statistics by_size on number, score from games;
      create unlogged table counts (games int not null);
      insert into counts values (0);
      create function newest() returns games language sql as 'select * from game.games limit 1';
      create function count_game() returns trigger language plpgsql set search_path from current
        as $$ begin update counts set games = games + 1; return null; end $$;
      create trigger counted after insert on games for each row execute function count_game();
      insert into games ("Name; odd", score, seats, rematch) values
        (E'مریم\\t\\n\\\\.\\n\\\\N', 0.1::float8 + 0.2, array[gen_random_uuid(), null], 2),
        ('plain', null, '{}', 1);
      select nextval('tickets')
      """;

  private static final String ROWS =
      "select each::text from game.games each union all select games::text from game.counts";

  @TempDir Path folder;

  private static TestServer oldest() {
    return TestServer.all().get(0);
  }

  private static Login filled(TestServer server) throws SQLException {
    Login owner = server.managedDatabase();
    Schemas schemas = Schemas.provision(owner);
    run(schemas.login("game"), GAME);
    run(schemas.login("rating"), "create table rating.totals as select 2 as games");
    run(schemas.login("matchmaking"), "create table matchmaking.tickets ()");
    run(owner, "set role " + schemas.role("events") + "; create table events.deliveries (id int)");
    return owner;
  }

  private Path backUp(Login owner) {
    Path file = folder.resolve(Login.randomPassword());
    Backups.write(owner, file);
    return file;
  }

  private static Login restore(Path file, TestServer server) throws SQLException {
    Login owner = server.managedDatabase();
    Backups.restore(BackupFile.of(file), owner);
    return owner;
  }

  private static String pgDump(TestServer server) {
    return Programs.newest("pg_dump")
        .filter(found -> found.major() >= server.programs().major())
        .orElseGet(() -> abort("There is no pg_dump for " + server))
        .path("pg_dump");
  }

  private static void assertWhole(Login copy, Login original) throws SQLException {
    assertThat(run(copy, ROWS)).hasSize(3).isEqualTo(run(original, ROWS));
    Login service = Schemas.provision(copy).login("game");
    assertThat(run(service, "insert into game.games default values returning id || ' ' || number"))
        .containsExactly("3 3");
    assertThat(run(service, "select games from game.counts")).containsExactly("3");
    assertThat(run(service, "select nextval('game.tickets')")).containsExactly("10");
    assertThatThrownBy(() -> run(service, "insert into game.games (rematch) values (99)"))
        .hasMessageContaining("foreign key");
    // Its tables are its own, so that it can migrate them.
    run(service, "alter table game.games add column later int");
    run(service, "alter table events.deliveries add column later int");
  }

  @ParameterizedTest
  @MethodSource("org.quoridor.postgres.TestServer#all")
  void aBackupOfAnyVersionRestoresIntoEveryVersion(TestServer server) throws Exception {
    Login original = filled(server);

    Path file = backUp(original);

    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    for (TestServer target : TestServer.all()) {
      assertWhole(restore(file, target), original);
    }
  }

  @Test
  void pgDumpSeesNoDifferenceAfterARestore() throws SQLException {
    String program = pgDump(oldest());
    Login original = filled(oldest());

    Login copy = restore(backUp(original), oldest());

    assertThat(dumped(program, copy))
        .contains("CREATE TRIGGER")
        .isEqualTo(dumped(program, original));
  }

  private static String dumped(String program, Login owner) {
    return TestServer.client(program, owner, Map.of(), "--no-owner")
        .output()
        .replaceAll("(?m)^\\\\(un)?restrict .*", "");
  }

  @Test
  void optionsThatOnlyTheDriverKnowsDoNoHarm() throws SQLException {
    Login original = filled(oldest());
    Login copy = oldest().managedDatabase();
    String options = "?ApplicationName=x&socketTimeout=30";

    Path file = backUp(new Login(original.url() + options, original.user(), original.password()));
    Backups.restore(
        BackupFile.of(file), new Login(copy.url() + options, copy.user(), copy.password()));

    assertWhole(copy, original);
  }

  @Test
  void aBackupIsOneSnapshotWhileOthersWrite() throws Exception {
    Login original = filled(oldest());
    AtomicBoolean done = new AtomicBoolean();
    CompletableFuture<Void> writing = new CompletableFuture<>();
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> {
              try (Connection connection = original.connect();
                  Statement sql = connection.createStatement()) {
                sql.execute("set synchronous_commit = off");
                while (!done.get()) {
                  sql.execute(
                      "with game as (insert into game.games default values)"
                          + " update rating.totals set games = games + 1");
                  writing.complete(null);
                }
              } catch (SQLException e) {
                throw new IllegalStateException(e);
              }
            });
    CompletableFuture.anyOf(writing, writer).join();

    Path file = backUp(original);
    done.set(true);
    writer.join();

    Login copy = restore(file, oldest());
    assertThat(run(copy, "select count(*) from game.games"))
        .isEqualTo(run(copy, "select games from rating.totals"))
        .isEqualTo(run(copy, "select games from game.counts"));
  }

  /** With client programs 18 and a server 15, pg_restore alone cannot do this. */
  @Test
  void aFileOfTheNewestPgDumpRestoresIntoEveryVersion() throws Exception {
    Login original = filled(oldest());
    Path file = folder.resolve("release.dump");
    TestServer.client(pgDump(oldest()), original, Map.of(), "--format=custom", "--file=" + file);

    for (TestServer target : TestServer.all()) {
      assertWhole(restore(file, target), original);
    }

    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 30));
    Login target = oldest().managedDatabase();
    assertThatThrownBy(() -> Backups.restore(BackupFile.of(file), target))
        .hasMessageContaining("damaged");
    assertThat(run(target, "select to_regclass('events.deliveries') is null")).containsExactly("t");
  }

  @Test
  void aDamagedFileIsRefused() throws Exception {
    Path file = backUp(filled(oldest()));
    byte[] whole = Files.readAllBytes(file);

    Files.write(file, Arrays.copyOf(whole, whole.length / 2));
    assertThatThrownBy(() -> BackupFile.of(file)).hasMessageContaining("damaged or cut short");

    whole[new String(whole, StandardCharsets.ISO_8859_1).indexOf("game.games.tsv") + 40] ^= 1;
    Files.write(file, whole);
    assertThatThrownBy(() -> BackupFile.of(file)).hasMessageContaining("damaged or cut short");

    Files.writeString(file, "notes");
    assertThatThrownBy(() -> BackupFile.of(file)).hasMessageContaining("is not a backup");
  }

  @Test
  void aRestoreThatFailsLeavesNothingAndOneThatSucceedsIsNotRepeated() throws SQLException {
    BackupFile backup = BackupFile.of(backUp(filled(oldest())));
    Login target = oldest().managedDatabase();
    run(Schemas.provision(target).login("rating"), "create sequence rating.totals");

    assertThatThrownBy(() -> Backups.restore(backup, target))
        .hasMessageContaining("\"totals\" already exists");
    run(target, "drop sequence rating.totals");
    Backups.restore(backup, target);

    assertThatThrownBy(() -> Backups.restore(backup, target))
        .hasMessageContaining("a server's data here already");
  }

  @Test
  void whatABackupWouldLoseIsNamedAndNoFileIsLeft() throws SQLException {
    Login owner = filled(oldest());
    run(owner, "create view game.report as select 1; create type game.mood as enum ('sad')");

    assertThatThrownBy(() -> backUp(owner))
        .hasMessageContainingAll("type game.mood", "view game.report");
    assertThatThrownBy(() -> backUp(oldest().managedDatabase()))
        .hasMessageContaining("no server's data");
    assertThat(folder).isEmptyDirectory();
  }
}
