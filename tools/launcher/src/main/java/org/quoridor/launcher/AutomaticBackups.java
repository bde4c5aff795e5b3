package org.quoridor.launcher;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.gateway.Gateway;
import org.quoridor.postgres.BackupFolder;
import org.quoridor.postgres.BackupFolder.Occasion;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.MigrationHistory;

/** The backups that {@code up} makes by itself: before a migration, and each night. */
final class AutomaticBackups {
  private static final String SETTING = "QUORIDOR_BACKUPS";
  private static final Duration CHECK_EVERY = Duration.ofMinutes(1);

  private final BackupFolder folder;
  private final Login owner;
  private final BackupSchedule schedule = new BackupSchedule();
  private volatile Instant newest = Instant.EPOCH;

  AutomaticBackups(DataDirectory data, Login owner) {
    this.folder = BackupFolder.of(data.root());
    this.owner = owner;
  }

  static boolean enabled() {
    String value = Settings.get(SETTING).orElse("on");
    if (!value.matches("(?i)on|off")) {
      throw new OperatorError(SETTING + " must be on or off.");
    }
    return value.equalsIgnoreCase("on");
  }

  /** Call it before the services start. It throws if a backup is needed and cannot be made. */
  void beforeMigrations() {
    if (MigrationHistory.read(owner).filter(Migrations::pending).isEmpty()) {
      return;
    }
    System.out.println("This release changes the database, so it is backed up first...");
    try {
      System.out.println("Backed up to " + folder.add(owner, Occasion.MIGRATION) + ".");
    } catch (OperatorError | UncheckedIOException e) {
      throw new OperatorError(
          "%s Nothing was migrated. Mend that, or set %s to another folder, or back up by other means and set %s=off."
              .formatted(sentence(e), BackupFolder.SETTING, SETTING),
          e);
    }
  }

  /** Backs up each night until the scope closes, and reports the newest backup as a metric. */
  void startNightly(Gateway gateway, ResourceScope scope) {
    System.out.println("Nightly backups, which hold secrets: " + folder.path());
    findNewest();
    gateway.addGauge("quoridor.backup.newest.timestamp.seconds", () -> newest.getEpochSecond());
    PeriodicTask.start("The nightly backup", CHECK_EVERY, this::backUpIfDue, scope);
  }

  private void backUpIfDue() {
    findNewest();
    if (schedule.takeDue(newest, ZonedDateTime.now(ZoneId.systemDefault()))) {
      folder.add(owner, Occasion.NIGHTLY);
      findNewest();
    }
  }

  private void findNewest() {
    newest =
        folder
            .newest()
            .map(BackupFolder.Backup::takenAt)
            .filter(takenAt -> !takenAt.isAfter(Instant.now()))
            .orElse(Instant.EPOCH);
  }

  private static String sentence(RuntimeException failure) {
    return String.valueOf(failure.getMessage()).replaceFirst("\\.?$", ".");
  }
}
