package org.quoridor.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.quoridor.postgres.BackupFolder.Occasion.MIGRATION;
import static org.quoridor.postgres.BackupFolder.Occasion.NIGHTLY;
import static org.quoridor.postgres.TestServer.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupFolderTest {
  private static Login owner;

  @TempDir Path folder;
  private Instant now = Instant.parse("2027-01-01T04:00:00Z");

  /** How much the folder may hold before the disk is down to its reserve. */
  private long room = Long.MAX_VALUE;

  /** Enough rows that a backup is written in several blocks. */
  @BeforeAll
  static void fill() throws SQLException {
    owner = TestServer.all().get(0).managedDatabase();
    Schemas.provision(owner);
    for (String schema : Backups.SCHEMAS) {
      run(
          owner,
          "create table %s.notes as select md5(n::text) from generate_series(1, 4000) n"
              .formatted(schema));
    }
  }

  private Path add(BackupFolder.Occasion occasion) {
    now = now.plus(Duration.ofDays(1));
    return backups().add(owner, occasion);
  }

  private BackupFolder backups() {
    return new BackupFolder(folder, Clock.fixed(now, ZoneOffset.UTC), () -> room - used());
  }

  private List<Path> addNightly(int count) {
    return IntStream.range(0, count).mapToObj(night -> add(NIGHTLY)).toList();
  }

  private List<Path> files() {
    return Folders.list(folder, "*");
  }

  private long used() {
    return files().stream().mapToLong(file -> file.toFile().length()).sum();
  }

  @Test
  void theNewestSevenAreKeptWithTheOperatorsOwnFilesButNoHalfWrittenOne() throws IOException {
    Path own = Files.createFile(folder.resolve("quoridor-20200101T000000Z.dump"));
    Files.createTempFile(folder, Backups.PARTIAL, null);

    List<Path> made = addNightly(9);

    assertThat(files()).hasSize(8).containsAll(made.subList(2, 9)).contains(own);
    assertThat(BackupFile.of(backups().newest().orElseThrow().file()).file())
        .isEqualTo(made.get(8));
  }

  @Test
  void aMigrationThatKeepsFailingPushesOutNoGoodBackup() {
    Path night = add(NIGHTLY);

    List<Path> tries = IntStream.range(0, 8).mapToObj(start -> add(MIGRATION)).toList();

    assertThat(files()).containsExactlyInAnyOrder(night, tries.get(0), tries.get(7));
  }

  @Test
  void onATightDiskTheOldestMakeRoom() {
    List<Path> made = addNightly(3);
    room = used() + 1000;

    Path newest = add(NIGHTLY);

    assertThat(files()).containsExactlyInAnyOrder(made.get(1), made.get(2), newest);
  }

  @Test
  void nothingIsDeletedIfOnlyDeletingTheNewestWouldMakeRoom() {
    List<Path> made = addNightly(3);
    room = used() / 2;

    assertThatThrownBy(() -> add(NIGHTLY)).hasMessageContaining("too little of the disk free");
    assertThat(files()).hasSameElementsAs(made);
  }

  @Test
  void aBackupThatOutgrowsItsRoomIsAbandoned() {
    room = 100_000;

    assertThatThrownBy(() -> add(NIGHTLY)).hasMessageContaining("too little of the disk free");
    assertThat(files()).isEmpty();
  }

  @Test
  void backupsDatedByAClockThatRanAheadAreNotTakenForTheNewest() {
    addNightly(7);
    now = now.minus(Duration.ofDays(365));

    Path made = add(NIGHTLY);

    assertThat(files()).hasSize(7).contains(made);
    assertThat(backups().newest().orElseThrow().file()).isEqualTo(made);
  }

  @Test
  void thereIsAHistoryOfMigrationsOnlyOnceEverySchemaHasHadOne() throws SQLException {
    Login fresh = TestServer.all().get(0).managedDatabase();
    Schemas.provision(fresh);
    for (String schema : Backups.SCHEMAS) {
      assertThat(MigrationHistory.read(fresh)).isEmpty();
      run(
          fresh,
          "create table %s.flyway_schema_history as select 'V1__%1$s.sql' script, true success"
              .formatted(schema));
    }

    MigrationHistory history = MigrationHistory.read(fresh).orElseThrow();
    assertThat(history.has("game", "V1__game.sql")).isTrue();
    assertThat(history.has("rating", "V1__game.sql")).isFalse();
  }
}
