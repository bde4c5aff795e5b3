package org.quoridor.launcher;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Folders;

/**
 * A copy of the built services, so that a new build cannot change them while they run. It is made
 * once for each build and JVM, with a {@link ClassDataArchive}, and is shared by the servers of one
 * installation.
 */
final class StagedServices {
  private static final String COMPLETE = "complete";
  private static final String IN_USE = "in-use";

  private final Path folder;

  private StagedServices(Path folder) {
    this.folder = folder;
  }

  /** Finds or makes the copy, and keeps it from being deleted until the scope closes. */
  static StagedServices open(DataDirectory data, ResourceScope scope) {
    Map<Service, List<Path>> jars = new EnumMap<>(Service.class);
    Stream.of(Service.values())
        .forEach(service -> jars.put(service, Installation.app(service).jars()));
    Path cache =
        (Files.isWritable(Installation.home()) ? Installation.home() : data.root())
            .resolve("cache");
    StagedServices staged = new StagedServices(cache.resolve(fingerprint(jars)));
    try (FileChannel lock = lockFile(Files.createDirectories(cache).resolve("lock"))) {
      lock.lock();
      if (!Files.exists(staged.folder.resolve(COMPLETE))) {
        deleteUnused(cache);
        staged.make(jars);
      }
      FileChannel inUse = lockFile(staged.folder.resolve(IN_USE));
      scope.open(() -> inUse, opened -> Uncheck.run(opened::close)).lock(0, Long.MAX_VALUE, true);
      return staged;
    } catch (IOException | UncheckedIOException e) {
      throw new OperatorError("Cannot copy the services to %s: %s".formatted(cache, e), e);
    }
  }

  /** What follows the JVM's own options on a service's command line. */
  List<String> javaArguments(Service service) {
    List<String> arguments = new ArrayList<>(ClassDataArchive.options(folder));
    Collections.addAll(
        arguments,
        ClassDataArchive.ADD_OPENS,
        ClassDataArchive.NATIVE_ACCESS,
        "-cp",
        Folders.read(classPathFile(service)),
        "io.quarkus.runner.GeneratedMain");
    return arguments;
  }

  private void make(Map<Service, List<Path>> jars) throws IOException {
    System.out.println("Preparing this build for quick starts, which is done once...");
    Path first = ClassDataArchive.write(Files.createDirectories(folder), jars.values());
    for (Service service : Service.values()) {
      StringJoiner classPath = new StringJoiner(File.pathSeparator).add(first.toString());
      for (Path jar : Objects.requireNonNull(jars.get(service))) {
        classPath.add(copy(jar, service).toString());
      }
      Folders.write(classPathFile(service), classPath.toString());
    }
    // After a power cut, a copy must not be marked complete unless it is.
    Folders.sync(folder);
    Files.createFile(folder.resolve(COMPLETE));
  }

  private Path classPathFile(Service service) {
    return folder.resolve(service.key() + ".classpath");
  }

  /** A jar that several services have is copied once. */
  private Path copy(Path jar, Service service) throws IOException {
    Path shared = Files.createDirectories(folder.resolve("lib")).resolve(jar.getFileName());
    if (!Files.exists(shared)) {
      return Files.copy(jar, shared);
    }
    return Files.mismatch(jar, shared) < 0
        ? shared
        : Files.copy(jar, shared.resolveSibling(service.key() + "-" + jar.getFileName()));
  }

  private static String fingerprint(Map<Service, List<Path>> jars) {
    // The archive holds its jars' full paths, so an installation that has moved needs a new one.
    StringBuilder facts =
        new StringBuilder(System.getProperty("java.home"))
            .append(System.getProperty("java.vm.version"));
    jars.values().stream()
        .flatMap(List::stream)
        .map(Path::toFile)
        .forEach(jar -> facts.append(jar).append(jar.length()).append(jar.lastModified()));
    return UUID.nameUUIDFromBytes(facts.toString().getBytes(StandardCharsets.UTF_8))
        .toString()
        .substring(0, 8);
  }

  private static void deleteUnused(Path cache) throws IOException {
    try (DirectoryStream<Path> copies = Files.newDirectoryStream(cache, Files::isDirectory)) {
      for (Path copy : copies) {
        try (FileChannel inUse = lockFile(copy.resolve(IN_USE))) {
          if (inUse.tryLock() != null) {
            Folders.delete(copy);
          }
        }
      }
    }
  }

  private static FileChannel lockFile(Path file) throws IOException {
    return FileChannel.open(
        file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }
}
