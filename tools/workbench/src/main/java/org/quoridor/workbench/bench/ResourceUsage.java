package org.quoridor.workbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** Measures processes' CPU time and memory. */
final class ResourceUsage {
  private ResourceUsage() {}

  static long cpuMicros(Stream<ProcessHandle> processes) {
    return processes
        .mapToLong(
            process -> process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos() / 1000)
        .sum();
  }

  /** Resident memory, with shared pages counted once; 0 where the system does not say. */
  static long megabytes(Stream<ProcessHandle> processes) {
    return processes.mapToLong(ResourceUsage::kilobytes).sum() / 1024;
  }

  private static long kilobytes(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/smaps_rollup")).stream()
          .filter(line -> line.startsWith("Pss:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }
}
