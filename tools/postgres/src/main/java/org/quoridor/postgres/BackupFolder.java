package org.quoridor.postgres;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quoridor.cli.OperatorError;

/**
 * The folder of a server's automatic backups. It keeps the newest seven, and fewer if the disk
 * would otherwise fill. It leaves files of other names alone.
 */
public final class BackupFolder {
  /** Names a folder to use in place of {@code backups} in the data directory. */
  public static final String SETTING = "QUORIDOR_BACKUP_DIR";

  private static final int KEPT = 7;

  /** Room for the write-ahead log, which may take 1 GiB, and for a busy day's rows. */
  private static final long RESERVE_BYTES = 2L << 30;

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'").withZone(ZoneOffset.UTC);
  private static final Pattern NAME =
      Pattern.compile("(\\d{8}T\\d{6}Z)-(nightly|migration)\\.dump");

  /** Why a backup was made. */
  public enum Occasion {
    NIGHTLY,
    MIGRATION
  }

  /** A whole backup in the folder. */
  public record Backup(Path file, Instant takenAt, Occasion occasion) {
    long bytes() {
      return file.toFile().length();
    }
  }

  private final Path folder;
  private final Clock clock;
  private final LongSupplier spareBytes;

  /** {@code spareBytes} is how much more may be written. It is negative if the disk is too full. */
  BackupFolder(Path folder, Clock clock, LongSupplier spareBytes) {
    this.folder = folder;
    this.clock = clock;
    this.spareBytes = spareBytes;
  }

  /** The folder that belongs to a data directory. */
  public static BackupFolder of(Path home) {
    String chosen = System.getenv().getOrDefault(SETTING, "");
    Path folder = (chosen.isEmpty() ? home.resolve("backups") : Path.of(chosen)).toAbsolutePath();
    File disk = folder.toFile();
    return new BackupFolder(
        folder,
        Clock.systemUTC(),
        () -> disk.getUsableSpace() - Math.min(RESERVE_BYTES, disk.getTotalSpace() / 10));
  }

  public Path path() {
    return folder;
  }

  public Optional<Backup> newest() {
    return oldestFirst().stream().reduce((older, newer) -> newer);
  }

  /** One from the future was dated by a wrong clock, and counts as older than all the others. */
  private List<Backup> oldestFirst() {
    Instant now = clock.instant();
    List<Backup> backups = new ArrayList<>();
    for (Path file : Folders.list(folder, "*.dump")) {
      Matcher name = NAME.matcher(file.getFileName().toString());
      if (name.matches()) {
        backups.add(
            new Backup(
                file,
                TIME.parse(name.group(1), Instant::from),
                Occasion.valueOf(name.group(2).toUpperCase(Locale.ROOT))));
      }
    }
    backups.sort(
        Comparator.comparing((Backup it) -> !it.takenAt().isAfter(now))
            .thenComparing(Backup::takenAt));
    return backups;
  }

  /** Writes a backup, and then deletes those that are no longer kept. */
  public Path add(Login owner, Occasion occasion) {
    Path file =
        folder.resolve(
            "%s-%s.dump"
                .formatted(TIME.format(clock.instant()), occasion.name().toLowerCase(Locale.ROOT)));
    try {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      Folders.list(folder, Backups.PARTIAL + "*.tmp").forEach(Folders::delete);
      makeRoom(newest().map(Backup::bytes).orElse(0L));
      Backups.write(owner, file, this::makeRoom);
      // The new file's name must be on the disk before an old backup goes.
      try (FileChannel names = FileChannel.open(folder)) {
        names.force(true);
      }
    } catch (IOException e) {
      throw new OperatorError("Cannot write to the folder %s: %s".formatted(folder, e), e);
    }
    prune();
    return file;
  }

  /** Deletes the oldest backups if that makes enough room, but never the newest. */
  private void makeRoom(long bytes) {
    long lacking = bytes - spareBytes.getAsLong();
    if (lacking <= 0) {
      return;
    }
    List<Backup> all = oldestFirst();
    List<Backup> older = all.subList(0, Math.max(0, all.size() - 1));
    if (older.stream().mapToLong(Backup::bytes).sum() < lacking) {
      throw new OperatorError(
          "A backup to " + folder + " would leave too little of the disk free.");
    }
    for (int i = 0; lacking > 0; i++) {
      lacking -= older.get(i).bytes();
      Folders.delete(older.get(i).file());
    }
  }

  private void prune() {
    List<Backup> all = oldestFirst();
    // A migration that fails is tried again at each start. The backup from before the first try is
    // the one to go back to, so later tries replace each other instead of pushing it out.
    if (all.size() >= 3
        && all.subList(all.size() - 3, all.size()).stream()
            .allMatch(it -> it.occasion() == Occasion.MIGRATION)) {
      Folders.delete(all.remove(all.size() - 2).file());
    }
    all.subList(0, Math.max(0, all.size() - KEPT)).forEach(old -> Folders.delete(old.file()));
  }
}
