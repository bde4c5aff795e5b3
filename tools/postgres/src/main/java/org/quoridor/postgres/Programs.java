package org.quoridor.postgres;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;

/** A folder of PostgreSQL's programs, and their major version. */
public record Programs(Path bin, int major) {
  /** Names a folder to use, or {@code bundled}, in place of the search. */
  public static final String SETTING = "QUORIDOR_POSTGRES_BIN";

  private static final int OLDEST_MAJOR = 15;
  private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

  /** Where Debian, Red Hat and Homebrew install, each version in a folder of its own. */
  private static final List<String> INSTALL_ROOTS =
      List.of("/usr/lib/postgresql", "/usr", "/opt/homebrew/opt", "/usr/local/opt");

  /**
   * The machine's newest server, or the one of the required version. If it has none, the bundled
   * one, which is unpacked into the data directory {@code home}.
   */
  static Programs server(Optional<Integer> required, Path home) {
    Optional<Programs> installed =
        installed("postgres")
            .filter(found -> required.map(major -> major == found.major).orElse(true))
            .max(Comparator.comparingInt(Programs::major));
    if (installed.isPresent()) {
      return installed.get();
    }
    if (required.isPresent() && required.get() != Bundle.MAJOR) {
      throw missing(required.get(), BackupFolder.of(home));
    }
    String chosen = System.getenv().getOrDefault(SETTING, "");
    if (!chosen.isEmpty() && !chosen.equals("bundled")) {
      throw new OperatorError(
          "%s names %s, which holds no PostgreSQL %d or later: correct it or unset it."
              .formatted(SETTING, chosen, OLDEST_MAJOR));
    }
    return new Programs(
        Bundle.checkRuns(Bundle.unpack(home.resolve("postgres-programs"))), Bundle.MAJOR);
  }

  private static OperatorError missing(int major, BackupFolder backups) {
    Optional<BackupFolder.Backup> newest = backups.newest();
    return new OperatorError(
        ("This data directory needs PostgreSQL %d, which was not found. Either install it, or set"
                + " %s to its bin folder, which loses nothing. Or restore %s into a new directory,"
                + " which works with any version but loses what happened after it: ./quoridor"
                + " restore --data NEW_DIR %s")
            .formatted(
                major,
                SETTING,
                newest.map(it -> "the backup of " + it.takenAt()).orElse("a backup of your own"),
                newest.map(it -> "'" + it.file() + "'").orElse("FILE")));
  }

  /** The machine's newest folder with a client program, such as pg_restore. */
  public static Optional<Programs> newest(String program) {
    return installed(program).max(Comparator.comparingInt(Programs::major));
  }

  public String path(String program) {
    return bin.resolve(program).toString();
  }

  static Stream<Programs> installed(String program) {
    String chosen = System.getenv().getOrDefault(SETTING, "");
    Stream<Path> folders =
        chosen.isEmpty() || !program.equals("postgres")
            ? Stream.concat(
                Stream.concat(Stream.of(Path.of(chosen)), Processes.pathFolders()),
                INSTALL_ROOTS.stream().map(Path::of).flatMap(Programs::binFolders))
            : Stream.of(Path.of(chosen));
    return folders
        .filter(bin -> Files.isExecutable(bin.resolve(program)))
        .flatMap(bin -> major(bin.resolve(program)).map(major -> new Programs(bin, major)).stream())
        .filter(found -> found.major >= OLDEST_MAJOR);
  }

  private static Stream<Path> binFolders(Path root) {
    return Stream.ofNullable(root.toFile().listFiles())
        .flatMap(Stream::of)
        .map(child -> child.toPath().resolve("bin"));
  }

  private static Optional<Integer> major(Path program) {
    String output = Processes.run(List.of(program.toString(), "--version"), Map.of()).output();
    return VERSION.matcher(output).results().findFirst().map(it -> Integer.valueOf(it.group(1)));
  }
}
